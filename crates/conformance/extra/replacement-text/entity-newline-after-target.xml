<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<?p
?><?q
data?>">
]>
<t>&e;</t>