<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "a🌊b">
]>
<t v="&e;"/>