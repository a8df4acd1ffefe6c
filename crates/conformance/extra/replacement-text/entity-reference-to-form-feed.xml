<!DOCTYPE t [
<!ELEMENT t ANY>
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "&#38;#xC;">
]>
<t v="&e;"/>