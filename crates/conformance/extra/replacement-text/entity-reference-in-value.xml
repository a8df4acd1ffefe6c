<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "&#38;#xFD;&#38;#65;">
]>
<t v="&e;"/>