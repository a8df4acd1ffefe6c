<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns:p CDATA "http://www.w3.org/XML/1998/namespace">
]>
<t/>