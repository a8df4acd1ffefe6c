<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns CDATA "urn:a">
]>
<t xmlns=""/>