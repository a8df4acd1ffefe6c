<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns CDATA "http://www.w3.org/2000/xmlns/">
]>
<t/>