<!DOCTYPE book [<!ENTITY press "Harbour Press">]>
<book xmlns:xi="http://www.w3.org/2001/XInclude">
  <motto xml:id="motto">Read <em>on</em></motto>
  <xi:include xpointer="motto"/>
  <xi:include xpointer="xpointer(/book/motto/node())"/>
  <xi:include href="included/chapter.inc" xpointer="opening"/>
  <xi:include href="included/chapter.inc" xpointer="element(/1/2)"/>
  <xi:include href="included/chapter.inc" xpointer="element(absent) element(opening/1)"/>
  <xi:include href="included/chapter.inc" xpointer="xmlns(s=urn:sections) xpointer(//s:* | //comment())"/>
  <xi:include href="included/chapter.inc" xpointer="xpointer(/)"/>
  <xi:include href="included/chapter.inc" xpointer="xpointer(//absent)"><xi:fallback><lost/></xi:fallback></xi:include>
</book>
