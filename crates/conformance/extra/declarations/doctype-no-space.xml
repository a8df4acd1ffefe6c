<!DOCTYPEt [
<!ELEMENT t ANY>
]>
<t/>