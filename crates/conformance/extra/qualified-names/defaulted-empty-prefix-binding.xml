<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns:p CDATA "">
]>
<t/>