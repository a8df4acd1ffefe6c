<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p SYSTEM "pe-in-attlist-in-external-pe.dtd">
%p;
]>
<t/>