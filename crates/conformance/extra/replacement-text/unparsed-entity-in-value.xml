<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!NOTATION n PUBLIC "n">
<!ENTITY e SYSTEM "unparsed-entity-in-value.ent" NDATA n>
]>
<t v="&e;"/>