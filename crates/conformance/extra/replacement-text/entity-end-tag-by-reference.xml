<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY e "<u>a&#60;/u>">
]>
<t>&e;</t>