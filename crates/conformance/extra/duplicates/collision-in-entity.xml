<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST t xmlns:p CDATA #IMPLIED xmlns:q CDATA #IMPLIED>
<!ATTLIST u p:v CDATA #IMPLIED q:v CDATA #IMPLIED>
<!ENTITY e "<u p:v='1' q:v='2'/>">
]>
<t xmlns:p="urn:a" xmlns:q="urn:b">&e;<t xmlns:q="urn:a">&e;</t></t>