<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.asobiba.concentration.feature" label="Asobiba Concentration" version="1.0.0.qualifier"
    provider-name="Asobiba">
  <description>Memory Duel, Memory Party and Memory Solo.</description>

  <plugin id="org.asobiba.concentration.cli" version="0.0.0"/>
  <plugin id="org.asobiba.concentration.model" version="0.0.0"/>
  <plugin id="org.asobiba.concentration.pictures" version="0.0.0"/>
  <plugin id="org.asobiba.concentration.preferences" version="0.0.0"/>
  <plugin id="org.asobiba.concentration.view" version="0.0.0"/>
</feature>
