<!DOCTYPE t [
<!ELEMENT t ANY>
<!NOTATION n PUBLIC "n""viewer">
]>
<t/>