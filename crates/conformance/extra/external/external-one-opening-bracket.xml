<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-one-opening-bracket.ent">
]>
<t>&e;</t>