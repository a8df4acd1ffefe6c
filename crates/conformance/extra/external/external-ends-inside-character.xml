<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-ends-inside-character.ent">
]>
<t>&e;</t>