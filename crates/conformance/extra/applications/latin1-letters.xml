<?xml version="1.0" encoding="ISO-8859-1"?>
<dish name="crème">brûlée, 4&#x20AC;</dish>