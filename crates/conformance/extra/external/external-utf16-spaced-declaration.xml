<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-utf16-spaced-declaration.ent">
]>
<t>&e;</t>