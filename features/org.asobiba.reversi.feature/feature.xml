<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.asobiba.reversi.feature" label="Asobiba Reversi" version="1.0.0.qualifier" provider-name="Asobiba">
  <description>Reversi and Real-time Reversi.</description>

  <plugin id="org.asobiba.reversi.cli" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.engine" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.model" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.preferences" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.records" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.school" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.study" version="0.0.0"/>
  <plugin id="org.asobiba.reversi.view" version="0.0.0"/>
</feature>
