<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p SYSTEM "external-pe-utf16-ignore.dtd">
%p;
]>
<t/>