<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u xmlns CDATA #IMPLIED>
<!ENTITY e "<u xmlns='urn:a' xmlns='urn:b'/>">
]>
<t>&e;</t>