<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a]]&#62;b">
]>
<t>&e;</t>