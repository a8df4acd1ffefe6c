<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p SYSTEM "external-pe-text-declaration.dtd">
%p;
]>
<t/>