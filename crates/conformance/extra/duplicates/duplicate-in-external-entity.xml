<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u a CDATA #IMPLIED>
<!ENTITY e SYSTEM "duplicate-in-external-entity.ent">
]>
<t>&e;</t>