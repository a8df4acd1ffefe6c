<t xmlns:p="urn:a" xmlns:q="urn:b" p:v="1" q:v="2">
<u p:v="1" q:v="2" xmlns:q="urn:a"/>
</t>