<!DOCTYPE t [
<!ELEMENT t ANY>
<!-- note --->
]>
<t/>