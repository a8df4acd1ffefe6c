<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "external-starts-with-stylesheet-pi.ent">
]>
<t>&e;</t>