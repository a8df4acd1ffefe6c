<!DOCTYPE t SYSTEM "pe-empty-in-include.dtd">
<t/>