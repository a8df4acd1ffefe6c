<!DOCTYPE t [
<!ELEMENT t ANY>
<!NOTATION n PUBLIC "n">
<!ENTITY e SYSTEM "default-unparsed-entity.ent" NDATA n>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA "&e;">
]>
<t/>