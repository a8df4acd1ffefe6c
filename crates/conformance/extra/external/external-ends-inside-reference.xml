<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-ends-inside-reference.ent">
]>
<t>&e;</t>