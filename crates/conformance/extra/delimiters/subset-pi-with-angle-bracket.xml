<!DOCTYPE t [
<!ELEMENT t ANY>
<?p a < b?>
]>
<t/>