<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u xmlns:p CDATA #IMPLIED>
<!ENTITY e "<u xmlns:p&#13;='urn:a'/>">
]>
<t>&e;</t>