<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY none "">
<!ATTLIST t xmlns:p CDATA #IMPLIED>
]>
<t xmlns:p="&none;"/>