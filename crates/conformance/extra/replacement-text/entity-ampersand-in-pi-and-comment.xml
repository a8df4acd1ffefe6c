<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "<?p &#38;?><!-- &#38; -->">
]>
<t>&e;</t>