<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<![CDATA[a&#13;b]]><?p a&#13;b?>">
]>
<t>&e;</t>