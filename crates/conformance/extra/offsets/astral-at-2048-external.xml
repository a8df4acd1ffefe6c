<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "astral-at-2048-external.ent">
]>
<t>&e;</t>