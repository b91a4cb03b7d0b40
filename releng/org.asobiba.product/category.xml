<?xml version="1.0" encoding="UTF-8"?>
<!-- What a plug-in's author needs besides the product. These are in the p2 repository only. -->
<site>
  <bundle id="org.asobiba.testkit"/>
  <bundle id="org.apiguardian.api"/>
  <bundle id="org.eclipse.jdt.annotation"/>
  <bundle id="org.osgi.service.component.annotations"/>
</site>
