<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.asobiba.akeome.feature" label="Akeome" version="1.0.0.qualifier" provider-name="Asobiba">
  <description>The falling-letter tracing puzzle.</description>

  <plugin id="org.asobiba.akeome.model" version="0.0.0"/>
  <plugin id="org.asobiba.akeome.preferences" version="0.0.0"/>
  <plugin id="org.asobiba.akeome.view" version="0.0.0"/>
</feature>
