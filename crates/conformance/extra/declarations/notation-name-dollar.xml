<!DOCTYPE t [
<!ELEMENT t ANY>
<!NOTATION $ PUBLIC "n">
]>
<t/>