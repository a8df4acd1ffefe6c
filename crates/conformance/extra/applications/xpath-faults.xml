<queries>
  <x select="1 +"/>
  <x select="//x["/>
  <x select="'open"/>
  <x select="(1"/>
  <x select="//"/>
  <x select="a b"/>
  <x select="@"/>
  <x select="sideways::x"/>
  <x select="unbound:x"/>
  <x select="unbound:f()"/>
  <x select="absent()"/>
  <x select="$absent"/>
  <x select="$"/>
  <x select="count()"/>
  <x select="count(1)"/>
  <x select="concat('a')"/>
  <x select="substring('a', 1, 2, 3)"/>
  <x select="1 | 2"/>
  <x select="(1)[1]"/>
  <x select="'a'/b"/>
  <x select="text(1)"/>
  <x select="processing-instruction(1)"/>
  <x select="1e"/>
  <x select="1 ! 2"/>
</queries>
