<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a&e;">
<!ELEMENT u ANY>
<!ATTLIST u v CDATA "&e;">
]>
<t/>