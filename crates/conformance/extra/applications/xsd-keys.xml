<cases xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:schema>
    <xs:element name="town">
      <xs:complexType><xs:choice maxOccurs="unbounded"><xs:element ref="street"/><xs:element ref="visit"/></xs:choice></xs:complexType>
      <xs:unique name="streets"><xs:selector xpath="child::street"/><xs:field xpath="attribute::name"/></xs:unique>
      <xs:keyref name="visits" refer="houses"><xs:selector xpath=".//visit"/><xs:field xpath="@number"/><xs:field xpath="."/></xs:keyref>
    </xs:element>
    <xs:element name="street">
      <xs:complexType>
        <xs:choice minOccurs="0" maxOccurs="unbounded"><xs:element ref="house"/><xs:element ref="street"/></xs:choice>
        <xs:attribute name="name" type="xs:token"/>
      </xs:complexType>
      <xs:key name="houses"><xs:selector xpath="house | ./*/house"/><xs:field xpath="@number"/><xs:field xpath="owner"/></xs:key>
    </xs:element>
    <xs:element name="house"><xs:complexType>
      <xs:sequence><xs:element name="owner" type="xs:string" minOccurs="0" maxOccurs="2"/></xs:sequence>
      <xs:attribute name="number" type="xs:decimal" default="1"/>
    </xs:complexType></xs:element>
    <xs:element name="visit"><xs:complexType><xs:simpleContent>
      <xs:extension base="xs:string"><xs:attribute name="number" type="xs:int"/></xs:extension>
    </xs:simpleContent></xs:complexType></xs:element>
  </xs:schema>
  <town><street name="a"><house><owner>Ann</owner></house><street><house number="2.0"><owner>Bo</owner></house></street></street>
    <street name="b"><house number="3"><owner>Cy</owner></house></street><visit number="3">Cy</visit><visit number="1">Ann</visit></town>
  <town><street name="a"/><street name=" a "/><visit number="9">Di</visit></town>
  <town><street><house><owner>Ann</owner></house></street><street><house><owner>Ann</owner></house></street><visit number="1">Ann</visit></town>
  <street><house><owner>Ann</owner></house><house number="1.0"><owner>Ann</owner></house></street>
  <street><house/><house><owner/><owner/></house></street>
</cases>
