<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e SYSTEM "picture" NDATA >
]>
<t/>