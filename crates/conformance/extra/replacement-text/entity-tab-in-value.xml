<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "	a">
]>
<t v="&e;">&e;</t>