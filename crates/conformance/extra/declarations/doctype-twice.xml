<!DOCTYPE t>
<!DOCTYPE t>
<t/>