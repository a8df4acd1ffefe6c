<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a NMTOKENS "z" b NMTOKENS "yy z">
]>
<t/>