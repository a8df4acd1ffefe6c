<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY e SYSTEM "external-longer-than-document.ent">
]>
<t>&e;</t>