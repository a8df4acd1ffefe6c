<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns:xml CDATA "urn:a">
]>
<t/>