<!DOCTYPE t SYSTEM "subset-starts-with-model-pi.dtd">
<t/>