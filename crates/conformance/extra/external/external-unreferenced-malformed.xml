<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-unreferenced-malformed.ent">
]>
<t/>