<!DOCTYPE t SYSTEM "pe-after-attribute-name.dtd">
<t/>