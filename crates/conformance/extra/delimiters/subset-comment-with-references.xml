<!DOCTYPE t [
<!ELEMENT t ANY>
<!-- < & % &none; %none; -->
]>
<t>></t>