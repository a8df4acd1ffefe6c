<!DOCTYPE list [
<!ELEMENT list (item|list)*>
<!ELEMENT item (#PCDATA|item)*>
<!ATTLIST list xml:space (default|preserve) #IMPLIED>
<!ENTITY gap " ">
]>
<list>
  <item> </item>
  <item> <item/> &gap; &#32; <![CDATA[ ]]><![CDATA[a]]> <!-- b --> é </item>
  <list xml:space="preserve"> <item/> <list xml:space="default"> <item/> </list> </list>
</list>