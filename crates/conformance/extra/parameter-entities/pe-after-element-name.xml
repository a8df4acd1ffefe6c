<!DOCTYPE t SYSTEM "pe-after-element-name.dtd">
<t/>