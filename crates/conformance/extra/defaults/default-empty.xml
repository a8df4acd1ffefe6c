<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA "">
]>
<t/>