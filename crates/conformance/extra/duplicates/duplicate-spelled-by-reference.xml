<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u a CDATA #IMPLIED>
<!ENTITY e "&#60;u a='1' &#97;='2'/>">
]>
<t>&e;</t>