<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a CDATA "]]>">
]>
<t/>