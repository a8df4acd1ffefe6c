<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "cdata-end-at-4000-external.ent">
]>
<t>&e;</t>