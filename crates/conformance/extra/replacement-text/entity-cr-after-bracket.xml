<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a]&#13;b">
]>
<t>&e;</t>