<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a CDATA ">" b CDATA '>]'>
]>
<t a="1" b="2"/>