<!DOCTYPE t SYSTEM "pe-declaration-in-include.dtd">
<t/>