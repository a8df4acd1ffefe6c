<cases xmlns:r="http://relaxng.org/ns/structure/1.0" xmlns:o="urn:other">
  <r:grammar>
    <r:start combine="choice"><r:ref name="card"/></r:start>
    <r:start><r:choice><r:ref name="deck"/><r:ref name="any"/><r:notAllowed/></r:choice></r:start>
    <r:define name="deck"><r:element name="deck"><o:note>ignored</o:note>
      <r:element name="title"><r:text/></r:element><r:oneOrMore><r:ref name="card"/></r:oneOrMore>
      <r:optional><r:element name="end"><r:empty/></r:element></r:optional>
    </r:element></r:define>
    <r:define name="card"><r:element name="card">
      <r:choice><r:attribute name="id"/><r:group><r:attribute name="o:a"/><r:attribute name="o:b"/></r:group></r:choice>
      <r:ref name="fields"/>
    </r:element></r:define>
    <r:div>
      <r:define name="fields" combine="interleave"><r:element name="name"><r:ref name="prose"/></r:element></r:define>
      <r:define name="fields" combine="interleave"><r:zeroOrMore><r:choice>
        <r:element name="mail"><r:text/></r:element>
        <r:group><r:element name="mail"><r:empty/></r:element><r:element name="phone"><r:text/></r:element></r:group>
      </r:choice></r:zeroOrMore></r:define>
    </r:div>
    <r:define name="prose"><r:mixed><r:zeroOrMore><r:grammar><r:start>
      <r:element><r:choice><r:name>b</r:name><r:name>i</r:name></r:choice><r:parentRef name="prose"/></r:element>
    </r:start></r:grammar></r:zeroOrMore></r:mixed></r:define>
    <r:define name="any"><r:element><r:nsName ns="urn:other"><r:except><r:name>o:banned</r:name></r:except></r:nsName>
      <r:zeroOrMore><r:choice>
        <r:attribute><r:anyName><r:except><r:nsName ns=""/></r:except></r:anyName></r:attribute><r:text/><r:ref name="any"/>
      </r:choice></r:zeroOrMore>
    </r:element></r:define>
  </r:grammar>
  <deck><title>A<!--b--><![CDATA[c]]></title> <card id="1"><mail/><name>A <b>b<i/></b></name><phone/><mail>m</mail></card><end/></deck>
  <deck><title/></deck> <deck><card id="1"><name/></card></deck> <deck>text<title/><card id="1"><name/></card><end>x</end></deck>
  <card o:a="" o:b=""><name/></card> <card o:a=""><name/></card> <card id="" extra=""><name/></card>
  <card id=""><name/><name/></card> <card id=""><phone/></card> <card id=""><name><u/></name></card>
  <o:free o:x="1">text<o:more/></o:free> <o:free x="1"/> <o:banned/> <card xmlns="urn:wrong"/>
  <r:element name="list"><r:zeroOrMore><r:element name="item"><r:text/></r:element></r:zeroOrMore></r:element>
  <list><item>a</item> <item/></list> <list>text</list> <list><other/></list>
</cases>
