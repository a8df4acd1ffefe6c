<!DOCTYPE t SYSTEM "default-lists-before-element.dtd" [
<!ATTLIST t a CDATA "1">
]>
<t/>