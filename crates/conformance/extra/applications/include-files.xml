<book xmlns:xi="http://www.w3.org/2001/XInclude">
  <xi:include href="included/chapter.inc"/>
  <xi:include href="included/chapter.inc"/>
  <part xml:base="included/"><xi:include href="section.inc" xml:base="./"/></part>
  <xi:include href="included/plain.txt" parse="text"/>
  <xi:include href="included/plain.txt" parse="text"/>
  <xi:include href="included/latin1.txt" parse="text" encoding="ISO-8859-1"/>
  <xi:include href="included/absent.inc"><xi:fallback>none <xi:include href="included/section.inc"/></xi:fallback></xi:include>
  <xi:include href="included/absent.txt" parse="text"><xi:fallback/></xi:include>
</book>
