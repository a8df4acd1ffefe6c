<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v (a|b) #IMPLIED>
]>
<t v=" b "/>