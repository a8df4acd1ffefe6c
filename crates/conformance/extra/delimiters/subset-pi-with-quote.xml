<!DOCTYPE t [
<!ELEMENT t ANY>
<?p it's?>
<!ATTLIST t v CDATA #IMPLIED>
]>
<t v=']'/>