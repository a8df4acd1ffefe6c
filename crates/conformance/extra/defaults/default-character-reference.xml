<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA "&#40;a&#x2D;b&#41;">
]>
<t/>