<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.example.gomoku.feature" label="Gomoku" version="1.0.0.qualifier" provider-name="Asobiba">
  <plugin id="org.example.gomoku.model" version="0.0.0"/>
  <plugin id="org.example.gomoku.preferences" version="0.0.0"/>
  <plugin id="org.example.gomoku.view" version="0.0.0"/>
</feature>
