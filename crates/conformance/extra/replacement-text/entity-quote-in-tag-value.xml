<!DOCTYPE t [
<!ELEMENT t ANY>
<!ELEMENT u ANY>
<!ATTLIST u v CDATA #IMPLIED>
<!ENTITY quote "&#39;">
<!ENTITY e "<u v='&quote;'></u>">
]>
<t>&e;</t>