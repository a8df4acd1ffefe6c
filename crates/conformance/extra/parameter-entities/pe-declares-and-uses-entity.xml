<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<!ENTITY a 'text'><!ATTLIST t v CDATA '&a;'>">
%p;
]>
<t/>