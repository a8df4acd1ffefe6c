<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY été "&#38;none;">
]>
<t>&été;</t>