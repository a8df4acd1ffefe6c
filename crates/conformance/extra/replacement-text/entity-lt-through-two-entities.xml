<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY less "&lt;">
<!ENTITY e "<u v='&less;'/>">
]>
<t>&e;</t>