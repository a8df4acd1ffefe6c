<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY été "&#38;#0;">
]>
<t>&été;</t>