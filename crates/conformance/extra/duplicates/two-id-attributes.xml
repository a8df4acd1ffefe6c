<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t a ID #REQUIRED b ID #REQUIRED>
]>
<t a=" x " b=" y "/>