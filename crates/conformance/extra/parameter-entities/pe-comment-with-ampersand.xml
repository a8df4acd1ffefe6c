<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<!-- a &#38; b -->">
%p;
]>
<t/>