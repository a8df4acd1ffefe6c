<!DOCTYPE t [
<!ELEMENT t ANY>
<?p <!--?>
]>
<!-- note --><t>]</t>