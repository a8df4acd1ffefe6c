<!DOCTYPE t SYSTEM "text-declaration-version-empty.dtd">
<t/>