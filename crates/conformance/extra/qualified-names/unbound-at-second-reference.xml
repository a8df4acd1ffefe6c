<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ELEMENT p:u ANY>
<!ATTLIST u xmlns:p CDATA #IMPLIED>
<!ENTITY e "<p:u/>">
]>
<t><u xmlns:p="urn:a">&e;</u>&e;</t>