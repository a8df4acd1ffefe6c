<!DOCTYPE map [
<!ELEMENT map (place|road)*>
<!ELEMENT place EMPTY>
<!ELEMENT road EMPTY>
<!ATTLIST place name ID #REQUIRED>
<!ATTLIST road xml:id ID #IMPLIED from IDREF #REQUIRED to IDREFS #REQUIRED>
<!ENTITY far "<place name='far'/>">
<!ENTITY n "near">
]>
<map><road from="home" to=" far  near "/><place name=" home "/>&far;<place name="&n;"/><road xml:id="r" from="home" to="r é"/><place name="é"/></map>