<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "cdata-end-ends-external-entity.ent">
]>
<t>&e;</t>