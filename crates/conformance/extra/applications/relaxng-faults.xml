<c:cases xmlns:c="urn:cases" xmlns="http://relaxng.org/ns/structure/1.0">
  <grammar/>
  <grammar><start><ref name="absent"/></start></grammar>
  <grammar><start><ref name="a"/></start><define name="a"><ref name="a"/></define></grammar>
  <grammar><start><text/></start><start><empty/></start></grammar>
  <grammar><start><attribute name="a"/></start></grammar>
  <grammar><start><parentRef name="a"/></start><define name="1" combine="x"/><other/></grammar>
  <grammar><include href="included/absent.rng"/></grammar>
  <element/>
  <element name="unbound:a" colour="red">text<empty><text/></empty></element>
  <element name="a"><attribute name="b"/><attribute name="b"/></element>
  <element name="a"><attribute name="xmlns"><element name="b"><empty/></element></attribute></element>
  <element name="a"><attribute name="b"><attribute name="c"/></attribute><attribute><anyName/></attribute></element>
  <element name="a"><interleave><element name="b"><empty/></element><element><anyName/><empty/></element><text/><text/></interleave></element>
  <element name="a"><list><list><text/></list></list></element>
  <element name="a"><data type="token"/><element name="b"><empty/></element></element>
  <element name="a"><choice><data type="absent"/><data type="a" datatypeLibrary="urn:absent"/><data type="token"><param name="length">1</param></data></choice></element>
  <element><anyName><except><anyName/></except></anyName><choice/></element>
</c:cases>
