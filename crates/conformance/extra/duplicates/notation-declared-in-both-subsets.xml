<!DOCTYPE t SYSTEM "notation-declared-in-both-subsets.dtd" [
<!ELEMENT t ANY>
<!NOTATION n PUBLIC "first">
]>
<t/>