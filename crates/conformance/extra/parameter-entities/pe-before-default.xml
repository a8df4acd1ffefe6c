<!DOCTYPE t SYSTEM "pe-before-default.dtd">
<t/>