<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT p:u ANY>
<!ATTLIST p:u xmlns:p CDATA #IMPLIED>
<!ENTITY e "<p:u xmlns:p='urn:&#38;#97;'/>">
]>
<t>&e;</t>