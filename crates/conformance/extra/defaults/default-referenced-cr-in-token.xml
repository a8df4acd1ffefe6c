<!DOCTYPE t SYSTEM "default-referenced-cr-in-token.dtd">
<t/>