<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<?p&#32;&#65;?>">
]>
<t>&e;</t>