<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes Gomoku part of Asobiba's build. In the SDK it has the template's POM instead. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.asobiba</groupId>
    <artifactId>org.asobiba.root</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../../..</relativePath>
  </parent>

  <groupId>org.example</groupId>
  <artifactId>org.example.gomoku</artifactId>
  <packaging>pom</packaging>
  <name>Gomoku sample</name>

  <modules>
    <module>bundles</module>
    <module>features</module>
    <module>pack</module>
  </modules>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-compiler-plugin</artifactId>
          <executions>
            <execution>
              <!-- A sample has no null annotations, so it is compiled as an author's game is. -->
              <id>default-compile</id>
              <configuration combine.self="override"/>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
