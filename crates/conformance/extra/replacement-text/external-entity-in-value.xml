<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e SYSTEM "external-entity-in-value.ent">
]>
<t v="&e;"/>