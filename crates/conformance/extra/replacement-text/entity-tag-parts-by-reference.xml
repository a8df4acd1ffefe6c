<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY e "<&#117;&#32;v&#61;&#34;1&#34;&#32;&#47;&#62;">
]>
<t>&e;</t>