<!DOCTYPE t [
<!ELEMENT t ANY>
<!NOTATION n PUBLIC "a>b">
]>
<t/>