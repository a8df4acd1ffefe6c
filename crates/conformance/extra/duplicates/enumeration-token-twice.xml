<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v (a|b|a) "b">
]>
<t/>