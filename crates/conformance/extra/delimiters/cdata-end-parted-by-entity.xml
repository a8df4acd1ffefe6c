<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY two "]]">
<!ENTITY close ">">
<!ENTITY none "">
]>
<t>&two;> ]]&close; ]]&none;></t>