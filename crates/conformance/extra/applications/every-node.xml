<?xml version="1.0" standalone="no"?>
<?before the DTD?>
<!DOCTYPE log [
<!--in the DTD-->
<?inside the DTD?>
<!NOTATION png PUBLIC "-//example//PNG" "viewer">
<!ENTITY map SYSTEM "map.png" NDATA png>
<!ENTITY ship 'the "Tern"'>
<!ENTITY sighting "<seen>a &ship; 100&#37;</seen><gap/>">
<!ENTITY nothing "">
<!ENTITY % unused "it's &#34;quoted&#34;">
<!ELEMENT log (day+, (gap | m:mark)*)>
<!ATTLIST log xmlns CDATA #FIXED "urn:log" xmlns:m CDATA #IMPLIED xml:lang CDATA #IMPLIED
              xml:base CDATA #IMPLIED chart ENTITY #IMPLIED>
<!ELEMENT day (#PCDATA | gap | seen)*>
<!ATTLIST day id ID #REQUIRED after IDREF #IMPLIED wind (calm | gale) "calm" m:by CDATA "mate"
              remark CDATA #IMPLIED kind NOTATION (png) #IMPLIED xml:base CDATA #IMPLIED
              xml:space (default | preserve) #IMPLIED>
<!ELEMENT gap EMPTY>
<!ELEMENT seen (#PCDATA)>
<!ELEMENT m:mark ANY>
]>
<log xmlns="urn:log" xmlns:m="urn:marks" xml:lang="en-GB" xml:base="http://example.org/a/"
     chart="map">
  <day id="first" remark="aboard &ship;, &lt;&#9;&#10;&#13;&quot;&amp;&gt; é€𝄞" xml:base="b/">
    Saw &sighting;&nothing; &amp; é€𝄞&#13;<![CDATA[<raw>]]]]><![CDATA[>]]><?pause?><!--note-->
  </day>
  <day id="second" after="first" wind="gale" m:by="cook" remark="" xml:space="preserve"> <gap/> </day>
  <m:mark><m:mark><gap/><?tide high?><!--low--></m:mark><m:mark></m:mark></m:mark>
</log>
<!--after the root-->
