<!DOCTYPE t SYSTEM "pe-then-occurrence.dtd">
<t/>