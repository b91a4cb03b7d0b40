<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Asobiba" application="org.asobiba.cli.application">
      <property name="appName" value="Asobiba"/>
      <property name="applicationXMI" value="org.asobiba.app/Application.e4xmi"/>
      <property name="lifeCycleURI" value="bundleclass://org.asobiba.app/org.asobiba.app.window.Lifecycle"/>
    </product>
  </extension>
</plugin>
