<!DOCTYPE t SYSTEM "pe-keyword-touches-brackets.dtd">
<t/>