<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a CDATA #IMPLIED a NMTOKEN #REQUIRED
            b CDATA #IMPLIED b CDATA "late">
]>
<t a=" x "/>