<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY inner SYSTEM "external-refers-to-external-inner.ent">
<!ENTITY e SYSTEM "external-refers-to-external.ent">
]>
<t>&e;</t>