<queries xmlns:p="urn:p" xml:lang="en-GB">
  <d><a xml:id="one" n="1">3<b n="2">4</b><!--c--><b p:n="3"><p:c>é</p:c></b></a><?t d?><a n="10"
    xml:lang="fr" xmlns:q="urn:q"><b xml:id="two">one</b><![CDATA[5]]><é/></a></d>
  <x select="/"/>
  <x select="/*/d/a/b"/>
  <x select="//d//b[2]"/>
  <x select="(//b)[2]"/>
  <x select="(//b)[last()]"/>
  <x select="(//a | //b)[1]"/>
  <x select="//b[last()]/.."/>
  <x select="//a/*[position() &lt; last()][1]"/>
  <x select="//b[@n][. = 4]"/>
  <x select="//d/descendant::node()"/>
  <x select="//a/descendant-or-self::*[3]"/>
  <x select="//p:c/ancestor::*"/>
  <x select="//p:c/ancestor-or-self::node()[2]"/>
  <x select="//b/following-sibling::node()"/>
  <x select="//b/preceding-sibling::node()[1]"/>
  <x select="//b/following::b"/>
  <x select="//b/preceding::text()"/>
  <x select="//b/@n/following::*[1]"/>
  <x select="//b/@p:*/preceding::*"/>
  <x select="//d//@*/parent::*/self::b"/>
  <x select="count(//a[2]/namespace::*)"/>
  <x select="//a[2]/namespace::q/.."/>
  <x select="//a[2]/namespace::q/ancestor::d"/>
  <x select="//a[2]/namespace::q | //a[2]/@n | //a[2]"/>
  <x select="//comment() | //processing-instruction('t') | //d//text()"/>
  <x select="//p:* | //é | //d/child::a/attribute::n"/>
  <x select="//b[not(*)][lang('fr')] | //a[lang('EN')]"/>
  <x select="id('two one absent')"/>
  <x select="id(//b)/b"/>
  <x select=".//. | ../d/a[b/p:c]"/>
  <x select="//a[1]/b[1.5] | //a[0] | //a[-1] | //a['x']"/>
  <x select="$root/d/a[$number]"/>
  <x select="//a/@n = //b/@*"/>
  <x select="//a/@n != //b/@n"/>
  <x select="//a/@n &lt; //b/@n"/>
  <x select="//a/@n >= 10 and 2 > //a/@n and //b &lt;= '4'"/>
  <x select="//b = 4 and //b = 'one' and //b != 4 and //b = true()"/>
  <x select="//absent = //absent or //absent != '' or //absent &lt; 1 or //a > false()"/>
  <x select="concat(name(//p:c), local-name(//@p:n), namespace-uri(//p:c), name(//processing-instruction()))"/>
  <x select="concat(name(), local-name(), namespace-uri(), name(//a[2]/namespace::q), name(//absent))"/>
  <x select="sum(//d//@n) + count(//d//node()) + number(//b)"/>
  <x select="string(//d)"/>
  <x select="(//a | //b | //p:c)[last()]"/>
  <x select="((//b)[@n or @p:n])[1] | (//a//node())[last()]"/>
  <x select="(//b/preceding::* | /)[1]"/>
  <x select="//a/@n &gt; //b/@n or //b &gt;= //a or //b != //b"/>
</queries>
