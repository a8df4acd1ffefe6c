<t xmlns:xml="http://www.w3.org/XML/1998/namespace"
   xmlns:xml="http://www.w3.org/XML/1998/namespace"/>