<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="org.asobiba.cli.application" point="org.eclipse.core.runtime.applications">
    <application thread="main">
      <run class="org.asobiba.cli.commands.Application"/>
    </application>
  </extension>
</plugin>
