<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.example</groupId>
    <artifactId>org.example.gomoku</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <!-- Tycho zips the feature's p2 repository. That zip is the game pack. -->
  <artifactId>gomoku</artifactId>
  <packaging>eclipse-repository</packaging>

  <build>
    <finalName>${project.artifactId}</finalName>
  </build>
</project>
