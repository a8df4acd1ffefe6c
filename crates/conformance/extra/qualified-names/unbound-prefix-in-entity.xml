<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT p:u ANY>
<!ENTITY e "<p:u></p:u>">
]>
<t>&e;</t>