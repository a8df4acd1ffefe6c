<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<?p 🌊?><![CDATA[🌊]]>">
]>
<t>&e;</t>