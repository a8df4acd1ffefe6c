<!DOCTYPE t SYSTEM "pe-empty-as-space.dtd">
<t/>