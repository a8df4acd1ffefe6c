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
<p:a xmlns:p="urn:p" xmlns="urn:a" p:id="x"><p:b xmlns:q="urn:q">t<c><p:d/></c><p:d>u</p:d></p:b>&d;<p:d/></p:a>