<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ELEMENT p:u ANY>
<!ATTLIST t xmlns CDATA #IMPLIED xmlns:p CDATA #IMPLIED>
<!ENTITY e SYSTEM "prefix-reaches-external-entity.ent">
]>
<t xmlns="urn:a" xmlns:p="urn:b">&e;</t>