<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-only-bom-big-endian.ent">
]>
<t>&e;</t>