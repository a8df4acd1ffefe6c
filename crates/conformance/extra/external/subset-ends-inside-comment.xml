<!DOCTYPE t SYSTEM "subset-ends-inside-comment.dtd">
<t/>