<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ENTITY e "<u
/><u
></u
>">
]>
<t>&e;</t>