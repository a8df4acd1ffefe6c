<cases xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:schema><xs:element name="a" type="absent"/><xs:element name="b" substitutionGroup="absent"/></xs:schema>
  <xs:schema><xs:element name="a"/><xs:element name="a"/></xs:schema>
  <xs:schema finalDefault="x" colour="red"><xs:element/><xs:other/></xs:schema>
  <xs:schema><xs:element name="1" default="a" fixed="b"/><xs:element name="a" nillable="maybe" block="x" default="a" fixed="b"/>
    <xs:attribute name="xmlns"/><xs:attribute name="b" type="xs:int"><xs:simpleType/></xs:attribute></xs:schema>
  <xs:schema><xs:element name="a" type="xs:int" default="x"/><xs:attribute name="b" type="xs:ID" fixed="x"/></xs:schema>
  <xs:schema><xs:simpleType name="a"><xs:restriction base="a"/></xs:simpleType></xs:schema>
  <xs:schema><xs:group name="a"><xs:sequence><xs:group ref="a"/></xs:sequence></xs:group></xs:schema>
  <xs:schema><xs:attributeGroup name="a"><xs:attributeGroup ref="a"/></xs:attributeGroup></xs:schema>
  <xs:schema><xs:simpleType name="a"><xs:restriction base="xs:int"><xs:length value="1"/></xs:restriction></xs:simpleType>
    <xs:simpleType name="b"><xs:restriction base="xs:byte"><xs:minInclusive value="5"/><xs:maxInclusive value="1"/></xs:restriction></xs:simpleType>
    <xs:simpleType name="c"><xs:restriction base="xs:string"><xs:pattern value="(a"/></xs:restriction></xs:simpleType>
    <xs:simpleType name="d"><xs:list itemType="xs:IDREFS"/></xs:simpleType></xs:schema>
  <xs:schema><xs:complexType name="a"><xs:sequence><xs:element name="b" minOccurs="0"/><xs:element name="b"/></xs:sequence></xs:complexType></xs:schema>
  <xs:schema><xs:complexType name="a"><xs:sequence maxOccurs="unbounded"><xs:any minOccurs="0"/><xs:element name="b" maxOccurs="2"/></xs:sequence></xs:complexType></xs:schema>
  <xs:schema><xs:complexType name="a"><xs:all maxOccurs="2"><xs:element name="b" minOccurs="3" maxOccurs="2"/></xs:all>
    <xs:attribute name="c" use="required" default="x"/><xs:anyAttribute processContents="x"/></xs:complexType></xs:schema>
  <xs:schema><xs:complexType name="a" final="extension"><xs:attribute name="x" use="required"/></xs:complexType>
    <xs:complexType name="b"><xs:complexContent><xs:extension base="a"/></xs:complexContent></xs:complexType>
    <xs:complexType name="c"><xs:complexContent><xs:restriction base="a"><xs:attribute name="x"/><xs:attribute name="y"/></xs:restriction></xs:complexContent></xs:complexType>
    <xs:complexType name="d"><xs:simpleContent><xs:extension base="a"/></xs:simpleContent></xs:complexType></xs:schema>
  <xs:schema><xs:element name="a"><xs:key name="k"><xs:selector xpath="../b"/><xs:field xpath="@"/></xs:key></xs:element></xs:schema>
  <xs:schema><xs:element name="a"><xs:keyref name="r" refer="absent"><xs:selector xpath="b"/><xs:field xpath="."/></xs:keyref></xs:element></xs:schema>
  <xs:schema><xs:include schemaLocation="included/absent.xsd"/></xs:schema>
  <xs:schema><xs:import/></xs:schema>
</cases>
