<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY e SYSTEM "external-ends-inside-tag.ent">
]>
<t>&e;</t>