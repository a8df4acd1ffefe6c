<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY a "text">
<!ENTITY e SYSTEM "external-values-normalized.ent">
]>
<t>&e;</t>