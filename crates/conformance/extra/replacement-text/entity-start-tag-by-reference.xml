<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY e "&#60;u>a</u>">
]>
<t>&e;</t>