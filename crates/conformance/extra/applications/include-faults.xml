<book xmlns:xi="http://www.w3.org/2001/XInclude">
  <xi:include href="included/absent.inc"/>
  <xi:include href="included/loop.inc"/>
  <xi:include href="included/plain.txt"/>
  <xi:include href="included/latin1.txt" parse="text"/>
  <xi:include href="included/plain.txt" parse="text" encoding="unknown"/>
  <xi:include href="included/plain.txt" parse="other"/>
  <xi:include href="included/section.inc#part"/>
  <xi:include href="included/chapter.inc" xpointer="xpointer(//@id)"/>
  <xi:include href="included/chapter.inc" xpointer="xpointer(1 +)"/>
  <xi:include/>
  <xi:include href="included/section.inc"><xi:fallback/><xi:fallback/></xi:include>
  <xi:include href="included/section.inc"><xi:include href="included/section.inc"/></xi:include>
  <xi:fallback/>
</book>
