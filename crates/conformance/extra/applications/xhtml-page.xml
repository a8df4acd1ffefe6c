<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "xhtml-page.dtd">
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:s="urn:shapes" xml:lang="fr">
<head><!--no charset--><title>Café</title><base href="a b/é?x=1&amp;y"/><link rel="next"/>
<meta name="author"/><style>p > a { }</style><script><![CDATA[a < b]]]]><![CDATA[>]]></script></head>
<body lang="en"><?page one?><?break?>
<p name="intro">One&nbsp;two<br/><a name="top" href=" #é"/><img name="i" id="j" alt='"'/></p><p/><hr/>
<form name="f"><input checked="" disabled="disabled"/><isindex/><basefont/><![CDATA[]]></form>
<div><map name="m"><area nohref=""/></map><table><col/></table><frame/><object><param/></object></div>
<s:shape><s:br/></s:shape><pre> a
 b</pre><span/><i/><label/><menu/><abbr/><code/><font/><h1/><b/>
</body>
</html>
