<letter xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:p="urn:post"
        xsi:noNamespaceSchemaLocation="included/letter.xsd" p:stamp="2">
  <to>Ann</to><town>Bergen</town>
  <to>Bo</to><town>A town with too long a name</town>
</letter>
