<!DOCTYPE t SYSTEM"doctype-system-no-space.dtd">
<t/>