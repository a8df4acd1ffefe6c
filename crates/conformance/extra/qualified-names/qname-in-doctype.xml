<!DOCTYPE :>
<t/>