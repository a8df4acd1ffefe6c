<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "a&#60;">
]>
<t>&e;</t>