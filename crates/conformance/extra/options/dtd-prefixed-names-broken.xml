<!DOCTYPE p:a [
<!ELEMENT p:a (p:b, (c|p:d)+, p:b?)>
<!ELEMENT p:b (#PCDATA|c|p:d)*>
<!ELEMENT c (#PCDATA|p:d)*>
<!ELEMENT p:d (#PCDATA)>
<!ATTLIST p:a xmlns:p CDATA #FIXED "urn:p" xmlns CDATA #IMPLIED p:id ID #REQUIRED>
<!ATTLIST p:b xmlns:q (urn:q|urn:r) #REQUIRED p:kind NMTOKEN " plain ">
<!ATTLIST c xmlns CDATA #FIXED "urn:c">
<!ENTITY d "<c>text</c>">
]>
<p:a xmlns:p="urn:other" xmlns:z="urn:z"><p:b xmlns:q="urn:s"><z:d/><p:a/></p:b><p:b/><c xmlns="urn:d"><p:b/></c><p:d><c/></p:d></p:a>