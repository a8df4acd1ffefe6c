<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY été SYSTEM "external-only-text-declaration.ent">
]>
<t>&été;</t>