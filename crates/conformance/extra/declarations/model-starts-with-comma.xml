<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u (t|(,u))>
]>
<t/>