<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY % p "<!ATTLIST t v CDATA 'a&#13;&#10;b'>">
%p;
]>
<t/>