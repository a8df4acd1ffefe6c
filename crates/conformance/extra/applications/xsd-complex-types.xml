<cases xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
       xmlns="urn:shop" xmlns:o="urn:other">
  <xs:schema targetNamespace="urn:shop" elementFormDefault="qualified" blockDefault="restriction">
    <xs:annotation><xs:documentation xml:lang="en">A shop.</xs:documentation><xs:appinfo/></xs:annotation>
    <xs:notation name="png" public="image/png"/>
    <xs:attribute name="unit" type="xs:token" default="kg"/>
    <xs:attributeGroup name="common">
      <xs:attribute name="id" type="xs:ID"/><xs:attribute ref="unit"/>
      <xs:attribute name="version" type="xs:decimal" fixed="1.0"/>
      <xs:anyAttribute namespace="##other" processContents="lax"/>
    </xs:attributeGroup>
    <xs:group name="names"><xs:choice>
      <xs:element name="name" type="xs:string" default="none"/>
      <xs:sequence><xs:element name="code" type="xs:int" fixed="7"/><xs:element name="alias" minOccurs="0" maxOccurs="3"/></xs:sequence>
    </xs:choice></xs:group>
    <xs:complexType name="thing">
      <xs:sequence><xs:group ref="names" maxOccurs="2"/></xs:sequence><xs:attributeGroup ref="common"/>
    </xs:complexType>
    <xs:complexType name="sold"><xs:complexContent><xs:extension base="thing">
      <xs:sequence><xs:element name="weight" type="weight" nillable="true"/>
        <xs:any namespace="urn:other ##local" processContents="skip" minOccurs="0" maxOccurs="unbounded"/></xs:sequence>
      <xs:attribute name="price" type="xs:decimal" use="required"/><xs:anyAttribute namespace="urn:other urn:more"/>
    </xs:extension></xs:complexContent></xs:complexType>
    <xs:complexType name="named"><xs:complexContent><xs:restriction base="thing">
      <xs:sequence><xs:element name="name" type="xs:string"/></xs:sequence>
      <xs:attribute name="id" type="xs:ID" use="required"/><xs:attribute name="version" use="prohibited"/>
      <xs:anyAttribute namespace="urn:other"/>
    </xs:restriction></xs:complexContent></xs:complexType>
    <xs:complexType name="weight"><xs:simpleContent>
      <xs:extension base="xs:float"><xs:attribute ref="unit"/></xs:extension>
    </xs:simpleContent></xs:complexType>
    <xs:complexType name="light"><xs:simpleContent>
      <xs:restriction base="weight"><xs:maxInclusive value="1"/></xs:restriction>
    </xs:simpleContent></xs:complexType>
    <xs:element name="entry" type="thing" abstract="true"/>
    <xs:element name="thing" substitutionGroup="entry"/>
    <xs:element name="sold" type="sold" substitutionGroup="entry"/>
    <xs:element name="light" type="light"/>
    <xs:element name="shop"><xs:complexType><xs:sequence>
      <xs:element ref="entry" minOccurs="2" maxOccurs="3"/><xs:any namespace="##other" minOccurs="0"/>
    </xs:sequence></xs:complexType></xs:element>
    <xs:element name="sign"><xs:complexType mixed="true"><xs:all>
      <xs:element name="open"><xs:complexType/></xs:element><xs:element name="shut" minOccurs="0"/>
    </xs:all></xs:complexType></xs:element>
  </xs:schema>
  <shop><thing id="a" o:x="1"><name/></thing><sold price="2" version="1"><code/><alias>x<y/></alias><weight>1</weight><o:z><z/></o:z></sold></shop>
  <shop><thing><name/></thing></shop>
  <shop><entry><name/></entry><thing id="1"><name/></thing><o:strict/></shop>
  <thing xsi:type="sold" price="1"><code>07</code><weight xsi:nil="true"/></thing>
  <thing xsi:type="named" id="b"><name/></thing>
  <thing version="2" colour="red">text<code>8</code><name xsi:nil="true"/><name/></thing>
  <sold><name><b/></name><weight xsi:nil="true">1</weight></sold>
  <light><![CDATA[0.]]>5</light> <light>2</light>
  <sign>We are <shut/> not <open/></sign> <sign><open>now</open><open/></sign> <sign/>
  <absent/>
</cases>
