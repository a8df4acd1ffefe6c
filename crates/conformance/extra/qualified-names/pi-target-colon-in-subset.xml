<!DOCTYPE t [
<!ELEMENT t ANY>
<?p:q?>
]>
<t/>