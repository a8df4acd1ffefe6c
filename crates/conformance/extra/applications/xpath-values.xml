<queries>
  <x select="1 + 2 * 3 - 4 div 8 - -7 mod 3"/>
  <x select="string(1 div 0)"/>
  <x select="string(-1 div 0)"/>
  <x select="string(0 div 0)"/>
  <x select="1 div -0"/>
  <x select="string(0.1 + 0.2)"/>
  <x select="string(1 div 3)"/>
  <x select="string(123456789012345678901234567890)"/>
  <x select="string(0.000000000123)"/>
  <x select="string(2147483648 * -1)"/>
  <x select="1.5e3 + .5 + 2."/>
  <x select="number(' -12.50 ')"/>
  <x select="number('-')"/>
  <x select="number('1e-2')"/>
  <x select="number('1 2')"/>
  <x select="number(true()) + number('.5') + string-length(number())"/>
  <x select="concat(round(2.5), round(-2.5), round(0.49999999999999994), floor(-1.5), ceiling(1.2))"/>
  <x select="1 div round(-0.2)"/>
  <x select="substring('crème 𝄞 brûlée', 3, 6)"/>
  <x select="substring('12345', 1.5, 2.6)"/>
  <x select="substring('12345', 0 div 0, 3)"/>
  <x select="substring('12345', -42, 1 div 0)"/>
  <x select="substring('12345', 4)"/>
  <x select="concat(substring-before('a=b=c', '='), substring-after('a=b=c', '='), substring-after('a', ''))"/>
  <x select="translate('crème-brûlée', 'èûé-è', 'eu𝄞')"/>
  <x select="concat('[', normalize-space('  a   b '), normalize-space(), string(), ']')"/>
  <x select="string-length('é€𝄞') + string-length()"/>
  <x select="starts-with('abc', '') and contains(&quot;it's&quot;, &quot;'&quot;) and not(contains('a', 'ab'))"/>
  <x select="concat(boolean(''), boolean('0'), boolean(0 div 0), boolean(-1), boolean(/))"/>
  <x select="concat(1 = '1.0', '1' = '1.0', true() = 'x', 0 = false(), 'x' != true(), '2' = 2, true() = 2)"/>
  <x select="concat(0 div 0 = 0 div 0, 1 div 0 = 1 div 0, 1 div 0 > 1, -1 div 0 &lt;= 1, '2' &lt; '10', 1 &lt; 2 &lt; 3)"/>
  <x select="concat('x' = true(), '' = 0, 1 = true(), false() != '', 1 != '2', 'NaN' != 0 div 0)"/>
  <x select="concat($string, $number, position(), last())"/>
  <x select="div div div or mod mod mod or * * *"/>
</queries>
