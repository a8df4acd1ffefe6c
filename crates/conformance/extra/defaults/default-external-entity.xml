<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "default-external-entity.ent">
<!ELEMENT u ANY>
<!ATTLIST u v CDATA "&e;">
]>
<t/>