<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY unused SYSTEM "a--b?c&d;=%20e;'">
]>
<t/>