<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v NMTOKEN "x ">
]>
<t/>