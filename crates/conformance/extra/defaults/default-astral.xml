<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a CDATA "🌊" b CDATA "&#x1F30A;">
]>
<t/>