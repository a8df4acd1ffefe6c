<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "text-declaration-version-only.ent">
]>
<t>&e;</t>