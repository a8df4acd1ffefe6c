<order xmlns="urn:orders" xmlns:b="urn:b" xmlns:a="urn:z" xmlns:idle="urn:idle" xml:lang="de"
       xml:base="http://example.org/x/y/" xml:space="preserve" xml:id="o">
  <part xml:base="../z/.." xml:lang="en" a:k="1" b:k="2" k="3" xmlns:b="urn:b">
    <item xml:base="w" xmlns=""><b:size xmlns:a="urn:other" a:unit="m">2</b:size><plain/></item>
    <item xmlns:c="urn:b" c:k="&#9;&#13;&lt;"><again xmlns="urn:orders">&#13;&gt;<!--a--><?b c?></again></item>
  </part>
  <b:part><b:item xmlns:b="urn:rebound"><b:size xmlns:b="urn:b"/></b:item></b:part>
</order>
