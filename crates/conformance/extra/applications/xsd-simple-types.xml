<cases xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <xs:schema>
    <xs:element name="v" type="xs:anySimpleType"/>
    <xs:simpleType name="price"><xs:restriction base="xs:decimal">
      <xs:minExclusive value="0"/><xs:maxInclusive value="99.5"/><xs:totalDigits value="3"/><xs:fractionDigits value="1"/>
    </xs:restriction></xs:simpleType>
    <xs:simpleType name="cheap"><xs:restriction base="price">
      <xs:minInclusive value="1"/><xs:maxExclusive value="10"/><xs:totalDigits value="2"/>
    </xs:restriction></xs:simpleType>
    <xs:simpleType name="code"><xs:restriction base="xs:string">
      <xs:whiteSpace value="collapse"/><xs:minLength value="2"/><xs:maxLength value="6"/>
      <xs:pattern value="\p{Lu}{1,2}-?\d+"/><xs:pattern value="[a-z-[aeiou]]+|\i\c*\.[^\s]"/>
    </xs:restriction></xs:simpleType>
    <xs:simpleType name="size"><xs:restriction base="xs:token">
      <xs:enumeration value="small"/><xs:enumeration value="very large"/>
    </xs:restriction></xs:simpleType>
    <xs:simpleType name="recent"><xs:restriction base="xs:dateTime">
      <xs:minInclusive value="2000-01-01T00:00:00Z"/>
    </xs:restriction></xs:simpleType>
    <xs:simpleType name="brief"><xs:restriction base="xs:duration"><xs:maxInclusive value="P1M"/></xs:restriction></xs:simpleType>
    <xs:simpleType name="either"><xs:union memberTypes="size price">
      <xs:simpleType><xs:restriction base="xs:hexBinary"><xs:length value="2"/></xs:restriction></xs:simpleType>
    </xs:union></xs:simpleType>
    <xs:simpleType name="pair"><xs:restriction>
      <xs:simpleType><xs:list itemType="either"/></xs:simpleType><xs:length value="2"/>
    </xs:restriction></xs:simpleType>
  </xs:schema>
  <v xsi:type="price">099.50</v> <v xsi:type="price">0</v> <v xsi:type="price">1.25</v>
  <v xsi:type="cheap">+9.9</v> <v xsi:type="cheap">10</v>
  <v xsi:type="code"> É-12 </v> <v xsi:type="code">xyz</v> <v xsi:type="code">abc</v> <v xsi:type="code">A123456</v>
  <v xsi:type="size"> very  large</v> <v xsi:type="size">huge</v>
  <v xsi:type="recent">1999-12-31T23:00:00-02:00</v> <v xsi:type="recent">1999-12-31T24:00:00</v>
  <v xsi:type="brief">P27DT1.5S</v> <v xsi:type="brief">P30D</v> <v xsi:type="brief">P1Y</v>
  <v xsi:type="pair">small 0aFF</v> <v xsi:type="pair">1</v> <v xsi:type="pair">1 x</v>
  <v xsi:type="xs:decimal">123456789012345678901234567890.5</v> <v xsi:type="xs:decimal">.</v>
  <v xsi:type="xs:long">-9223372036854775808</v> <v xsi:type="xs:unsignedByte">256</v>
  <v xsi:type="xs:int"> 7 </v> <v xsi:type="xs:positiveInteger">-0</v>
  <v xsi:type="xs:double">-1.5E+3</v> <v xsi:type="xs:float">-INF</v> <v xsi:type="xs:float">1e</v>
  <v xsi:type="xs:boolean">1</v> <v xsi:type="xs:boolean">True</v>
  <v xsi:type="xs:date">2024-02-29+14:00</v> <v xsi:type="xs:date">1900-02-29</v>
  <v xsi:type="xs:time">12:00:60</v> <v xsi:type="xs:gYearMonth">-0001-12</v> <v xsi:type="xs:gMonthDay">--02-29</v>
  <v xsi:type="xs:base64Binary">YW Jj ZA==</v> <v xsi:type="xs:base64Binary">YQ=</v>
  <v xsi:type="xs:anyURI">a b#é</v> <v xsi:type="xs:language">en-GB</v>
  <v xsi:type="xs:QName">xs:int</v> <v xsi:type="xs:QName">unbound:a</v>
  <v xsi:type="xs:NCName">a:b</v> <v xsi:type="xs:NMTOKENS">1 -</v> <v xsi:type="absent"/>
</cases>
