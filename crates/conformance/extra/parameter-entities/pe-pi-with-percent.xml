<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<?p &#37;?>">
%p;
]>
<t/>