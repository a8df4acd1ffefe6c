<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t xmlns CDATA "urn:&#97;">
]>
<t/>