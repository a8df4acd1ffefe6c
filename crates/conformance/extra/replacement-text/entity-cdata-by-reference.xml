<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "&#60;![CDATA[a]]><![CDATA[b]]&#62;">
]>
<t>&e;</t>