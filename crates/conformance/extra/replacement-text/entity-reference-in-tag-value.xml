<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY e "<u v='a&#38;#32;b&#38;#60;c'/>">
]>
<t>&e;</t>