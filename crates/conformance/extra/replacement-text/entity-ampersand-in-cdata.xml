<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<![CDATA[&#38; &#38;a]]>">
]>
<t>&e;</t>