<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<!ATTLIST t v CDATA 'a🌊b'>">
%p;
]>
<t/>