<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a]]>b">
]>
<t>&e;</t>