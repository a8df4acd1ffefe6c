<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v ID "a">
]>
<t/>