<!DOCTYPE t [
<!ELEMENT t ANY>
<?p ]?>
<!ENTITY e "x">
]>
<t>&e;</t>