<!DOCTYPE t SYSTEM "subset-ends-inside-pi.dtd">
<t/>