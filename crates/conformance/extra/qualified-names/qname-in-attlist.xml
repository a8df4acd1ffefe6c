<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST :>
]>
<t/>