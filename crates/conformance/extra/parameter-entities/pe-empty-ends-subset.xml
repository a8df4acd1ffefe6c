<!DOCTYPE t SYSTEM "pe-empty-ends-subset.dtd">
<t/>