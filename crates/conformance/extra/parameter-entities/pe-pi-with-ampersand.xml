<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<?p &#38;a?>">
%p;
]>
<t/>