<t/>
<!DOCTYPE t>