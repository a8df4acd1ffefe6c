<!DOCTYPE t SYSTEM "pe-joins-names-in-model.dtd">
<t/>