<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "text-declaration-empty.ent">
]>
<t>&e;</t>