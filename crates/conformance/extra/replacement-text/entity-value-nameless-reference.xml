<!DOCTYPE t [
<!ELEMENT t ANY>
<!ENTITY e "&;">
]>
<t/>