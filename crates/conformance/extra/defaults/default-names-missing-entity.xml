<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v ENTITIES "picture">
]>
<t/>