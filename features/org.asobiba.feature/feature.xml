<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.asobiba.feature" label="Asobiba" version="1.0.0.qualifier" provider-name="Asobiba">
  <description>The platform that games plug into. It has no game of its own.</description>

  <includes id="org.asobiba.e4.feature" version="0.0.0"/>

  <plugin id="org.asobiba.launcher" version="0.0.0"/>
  <plugin id="org.asobiba.core" version="0.0.0"/>
  <plugin id="org.asobiba.app" version="0.0.0"/>
  <plugin id="org.asobiba.ui" version="0.0.0"/>
  <plugin id="org.asobiba.session" version="0.0.0"/>
  <plugin id="org.asobiba.storage" version="0.0.0"/>
  <plugin id="org.asobiba.cli" version="0.0.0"/>
  <plugin id="org.asobiba.plugins" version="0.0.0"/>

  <plugin id="com.google.gson" version="0.0.0"/>
  <plugin id="org.apache.commons.commons-codec" version="0.0.0"/>
  <plugin id="org.apache.commons.commons-csv" version="0.0.0"/>
  <plugin id="org.apache.commons.commons-io" version="0.0.0"/>
  <plugin id="org.mozilla.universalchardet" version="0.0.0"/>
  <plugin id="org.objectweb.asm" version="0.0.0"/>
  <plugin id="picocli" version="0.0.0"/>
</feature>
