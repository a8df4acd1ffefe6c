<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns:p CDATA #IMPLIED xmlns:q CDATA "urn:a"
            p:v CDATA #IMPLIED q:v CDATA #IMPLIED>
]>
<t xmlns:p="urn:a" p:v="1" q:v="2"/>