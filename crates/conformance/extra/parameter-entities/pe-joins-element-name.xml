<!DOCTYPE t SYSTEM "pe-joins-element-name.dtd">
<t/>