<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST t xmlns:p CDATA #IMPLIED>
<!ATTLIST u v CDATA "urn:a" xmlns:p CDATA "urn:b" p:w CDATA #IMPLIED>
]>
<t xmlns:p="urn:a"><u p:w="1"/></t>