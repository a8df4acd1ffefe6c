<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY e "<u">
]>
<t>&e;</t>