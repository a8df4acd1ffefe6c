<!DOCTYPE t SYSTEM "pe-whole-group.dtd">
<t><u><t/></u></t>