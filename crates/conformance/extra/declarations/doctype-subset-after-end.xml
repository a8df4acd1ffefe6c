<!DOCTYPE t>[
<!ELEMENT t ANY>
]>
<t/>