<!DOCTYPE t [
<!ELEMENT t ANY>
"text"
]>
<t/>