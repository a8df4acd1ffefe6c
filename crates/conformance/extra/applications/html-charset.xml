<html><head><meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1"/></head><body>é€</body></html>
