<!DOCTYPE map [
<!ELEMENT map (place|road)*>
<!ELEMENT place EMPTY>
<!ELEMENT road EMPTY>
<!ATTLIST place name ID #REQUIRED>
<!ATTLIST road xml:id ID #IMPLIED from IDREF #REQUIRED to IDREFS #REQUIRED>
<!ENTITY far "<place name='far'/>">
<!ENTITY n "near">
]>
<map>&far;&far;<road from="far" to="far lost"/></map>