<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "%">
]>
<t/>