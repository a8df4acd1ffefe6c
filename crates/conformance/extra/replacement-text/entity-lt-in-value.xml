<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "a&lt;b">
]>
<t v="&e;"/>