<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<t>">
]>
<t>&e;</t></t>