<!DOCTYPE t SYSTEM "element-declared-in-both-subsets.dtd" [
<!ELEMENT t ANY>
]>
<t/>