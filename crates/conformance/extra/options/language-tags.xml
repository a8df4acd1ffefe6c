<tags>
<t xml:lang="en"/>
<t xml:lang="en-GB"/>
<t xml:lang="zh-cmn-Hans-CN"/>
<t xml:lang="sr-Latn-RS"/>
<t xml:lang="es-419"/>
<t xml:lang="sl-rozaj"/>
<t xml:lang="de-CH-1901"/>
<t xml:lang="zh-yue-HK"/>
<t xml:lang="i-klingon"/>
<t xml:lang="x-mine"/>
<t xml:lang="abcde"/>
<t xml:lang="e"/>
<t xml:lang="en-"/>
<t xml:lang="en_GB"/>
<t xml:lang="en-a"/>
<t xml:lang="en-Latn-x"/>
<t xml:lang="en-41"/>
<t xml:lang="toolongname"/>
<t xml:lang=""/>
</tags>