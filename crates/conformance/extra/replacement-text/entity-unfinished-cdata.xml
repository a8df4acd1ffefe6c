<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "&#60;![CDATA[a">
]>
<t>&e;</t>