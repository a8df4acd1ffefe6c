<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p SYSTEM "pe-in-value-in-external-pe.dtd">
%p;
]>
<t>&e;</t>