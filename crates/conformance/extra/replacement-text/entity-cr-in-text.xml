<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a&#13;b&#13;&#10;c">
]>
<t>&e;</t>