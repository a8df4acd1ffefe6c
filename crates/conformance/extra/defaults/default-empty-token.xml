<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v NMTOKEN " ">
]>
<t/>