<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "<u/>">
]>
<t v="&e;"/>