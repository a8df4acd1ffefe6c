<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a CDATA "]]>" b CDATA #IMPLIED>
<!ENTITY e "]]>">
]>
<t b="&e;"/>