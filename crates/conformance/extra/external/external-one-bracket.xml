<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-one-bracket.ent">
]>
<t>&e;</t>