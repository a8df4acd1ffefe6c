<!DOCTYPE chapter [
<!ATTLIST title id ID #IMPLIED>
<!ENTITY press "Harbour Press">
<!NOTATION png SYSTEM "viewer">
<!ENTITY cover SYSTEM "cover.png" NDATA png>
]>
<!--a chapter-->
<chapter xmlns:xi="http://www.w3.org/2001/XInclude"><title id="opening"><em>By</em> &press;</title><xi:include href="section.inc"/></chapter>
