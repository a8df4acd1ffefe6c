<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY e "<u v='a&#13;&#10;b'/>">
]>
<t>&e;</t>