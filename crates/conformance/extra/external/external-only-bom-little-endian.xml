<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-only-bom-little-endian.ent">
]>
<t>&e;</t>