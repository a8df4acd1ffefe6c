<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<!ENTITY a '&b;'>">
%p;
<!ENTITY b "text">
]>
<t>&a;</t>