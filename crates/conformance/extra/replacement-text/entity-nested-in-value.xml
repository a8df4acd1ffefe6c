<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY none "">
<!ENTITY b "b">
<!ATTLIST t v CDATA #IMPLIED>
<!ENTITY e "a&none;&b;c">
]>
<t v="&e;"/>