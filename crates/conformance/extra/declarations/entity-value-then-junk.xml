<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a"|>
]>
<t/>