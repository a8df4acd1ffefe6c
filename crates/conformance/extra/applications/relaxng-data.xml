<cases xmlns:r="http://relaxng.org/ns/structure/1.0">
  <r:element name="v" datatypeLibrary="http://www.w3.org/2001/XMLSchema-datatypes">
    <r:optional><r:attribute name="id"><r:data type="ID"/></r:attribute></r:optional>
    <r:optional><r:attribute name="to"><r:data type="IDREF"/></r:attribute></r:optional>
    <r:optional><r:attribute name="size"><r:choice>
      <r:value>very large</r:value><r:value type="string" datatypeLibrary=""> s </r:value><r:value type="decimal">1.0</r:value><r:empty/>
    </r:choice></r:attribute></r:optional>
    <r:optional><r:attribute name="points"><r:list>
      <r:oneOrMore><r:data type="int"/><r:data type="token" datatypeLibrary=""/></r:oneOrMore><r:optional><r:value>end</r:value></r:optional>
    </r:list></r:attribute></r:optional>
    <r:choice>
      <r:data type="integer"><r:param name="minInclusive">1</r:param><r:param name="maxExclusive">10</r:param>
        <r:except><r:value type="integer">5</r:value></r:except></r:data>
      <r:data type="string"><r:param name="pattern">[a-c]+</r:param><r:param name="maxLength">3</r:param></r:data>
      <r:value type="QName">r:name</r:value>
      <r:list><r:data type="date"/><r:zeroOrMore><r:data type="boolean"/></r:zeroOrMore></r:list>
      <r:empty/>
    </r:choice>
  </r:element>
  <v> 9 </v> <v>05</v> <v>10</v> <v>a<![CDATA[b]]>c</v> <v>abca</v> <v>r:name</v> <v>2024-02-29 true 0</v> <v>2023-02-29</v> <v><v/></v>
  <v id="a" to="a"/> <v id="1"/> <v to="absent"/>
  <v size=" very  large"/> <v size=" s "/> <v size="s"/> <v size="01"/> <v size=""/>
  <v points="1 a 2 b end"/> <v points="1 a 2"/> <v points=""/>
</cases>
