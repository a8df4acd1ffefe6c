<!DOCTYPE t [
<!ELEMENT t ANY>
<!NOTATION n: SYSTEM "viewer">
]>
<t/>