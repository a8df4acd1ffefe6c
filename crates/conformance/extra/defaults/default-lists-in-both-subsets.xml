<!DOCTYPE t SYSTEM "default-lists-in-both-subsets.dtd" [
<!ATTLIST t>
]>
<t/>