<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY été SYSTEM "external-with-element.ent">
]>
<t>&été;</t>