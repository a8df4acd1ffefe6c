<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e PUBLIC "a>b" "unused">
]>
<t/>