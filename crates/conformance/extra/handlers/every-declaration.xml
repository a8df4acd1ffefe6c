<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!DOCTYPE p:all PUBLIC "-//xmlassay//every  declaration" "every-declaration.dtd" [
<!ELEMENT p:all (#PCDATA | one | two)*>
<!NOTATION png PUBLIC "png" "viewer">
<!NOTATION gif PUBLIC "gif">
<!ENTITY pic PUBLIC "pic" "pic.png" NDATA png>
<!ENTITY part PUBLIC "part" "every-declaration.ent">
<!ENTITY % word "NMTOKEN">
<!ENTITY said "a&#x20;&lt;b">
<!ATTLIST p:all xmlns:p CDATA #FIXED "urn:p" xmlns CDATA "urn:default" p:id ID #REQUIRED
  kind (x | y) "x" as NOTATION (png | gif) "png" src ENTITY "pic" to IDREF #IMPLIED>
<?in subset?><!--in subset-->
]>
<p:all to=" top " p:id="top">&said;<one/>&part;<![CDATA[<]]><?in content?><!--in content--></p:all>
<?after root?><!--after root-->
