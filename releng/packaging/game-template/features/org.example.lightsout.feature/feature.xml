<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.example.lightsout.feature" label="Lights Out" version="1.0.0.qualifier" provider-name="Example Games">
  <plugin id="org.example.lightsout.model" version="0.0.0"/>
  <plugin id="org.example.lightsout.preferences" version="0.0.0"/>
  <plugin id="org.example.lightsout.view" version="0.0.0"/>
</feature>
