<html><head/><body><ul><li>é</li><li><br/></li></ul></body></html>
