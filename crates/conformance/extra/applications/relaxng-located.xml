<?xml-model href="included/letter.rng" schematypens="http://relaxng.org/ns/structure/1.0"?>
<letter xmlns="urn:post">
  <to>Ann</to><stamp value="2"/>
  <to>Bo</to><stamp/>
</letter>
