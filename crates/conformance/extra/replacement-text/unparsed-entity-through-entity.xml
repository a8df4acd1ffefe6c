<!DOCTYPE t [
<!ELEMENT t ANY>
<!NOTATION n PUBLIC "n">
<!ENTITY e SYSTEM "unparsed-entity-through-entity.ent" NDATA n>
<!ENTITY a "&e;">
]>
<t>&a;</t>