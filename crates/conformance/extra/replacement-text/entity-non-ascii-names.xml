<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY été "summer">
<!ENTITY élément "<u>&été;</u>">
]>
<t>&élément;</t>