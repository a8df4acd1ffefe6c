<list>
  <item> </item>
  <item> é <b/> <b/>&#32;<b/> &amp; <![CDATA[a]]> </item>
  <item xml:space="preserve"> <b> </b> <b xml:space="default"> <b/> </b> </item>
</list>