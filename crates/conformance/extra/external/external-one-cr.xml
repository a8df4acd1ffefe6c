<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-one-cr.ent">
]>
<t>&e;</t>