<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY lt "&#38;#60;">
]>
<t v="&lt;">&lt;</t>