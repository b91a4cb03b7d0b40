<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.asobiba</groupId>
    <artifactId>org.asobiba.root</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>org.asobiba.app.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <name>Window tests</name>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <!-- The whole product, so a new game's feature need not be named here. -->
            <extraRequirements>
              <requirement>
                <type>p2-installable-unit</type>
                <id>asobiba</id>
                <versionRange>0.0.0</versionRange>
              </requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>

      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- The tests start the e4 application themselves; Tycho's harness is for the 3.x workbench. -->
          <useUIHarness>false</useUIHarness>
          <product>org.asobiba.app.product</product>
          <argLine>-ea -Xms40m ${test.java.options} --enable-native-access=ALL-UNNAMED</argLine>
          <!-- Ends a run that hangs. -->
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <systemProperties>
            <!-- Tycho empties target/work before each run. -->
            <asobiba.home>${project.build.directory}/work/home</asobiba.home>
            <asobiba.root>${asobiba.root}</asobiba.root>
            <!-- As in asobiba.product. -->
            <persistState>false</persistState>
            <cssTheme>none</cssTheme>
            <java.awt.headless>true</java.awt.headless>
          </systemProperties>
          <bundleStartLevel>
            <bundle><id>org.apache.felix.scr</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>org.eclipse.equinox.event</id><level>2</level><autoStart>true</autoStart></bundle>
          </bundleStartLevel>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Unlike Maven's Surefire, Tycho's does not pass on the properties of the command line. -->
    <profile>
      <id>outside-data</id>
      <activation>
        <property>
          <name>asobiba.outsideData</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-surefire-plugin</artifactId>
            <configuration>
              <systemProperties>
                <asobiba.outsideData>${asobiba.outsideData}</asobiba.outsideData>
              </systemProperties>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
