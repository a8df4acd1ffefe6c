<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p SYSTEM "nested-pe-starts-with-model-pi.dtd">
%p;
]>
<t/>