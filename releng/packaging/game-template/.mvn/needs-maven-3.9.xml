<?xml version="1.0" encoding="UTF-8"?>
<!--
  Maven 3.8 cannot run Tycho, and says so with 700 lines of stack traces. So maven.config sends it here: Maven 3.9 reads
  the line for asobiba.forOldMaven as one unused property, whereas older ones split it at the spaces into options.
-->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>build</groupId>
  <artifactId>needs-maven-3.9</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <build>
    <directory>../target</directory>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <configuration>
          <target>
            <echo level="error" taskname="Asobiba">This build needs Maven 3.9 or later, and this is ${maven.version}. Run ./mvnw instead of mvn.</echo>
            <fail/>
          </target>
        </configuration>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals><goal>run</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
