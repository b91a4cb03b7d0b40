<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.asobiba</groupId>
    <artifactId>org.asobiba.root</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>org.asobiba.product.tests</artifactId>
  <name>Product and architecture tests</name>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <!-- Only for the order: the window tests come after the product, and need the display to themselves. -->
    <dependency>
      <groupId>org.asobiba</groupId>
      <artifactId>org.asobiba.app.tests</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>

      <!-- The jar holds the exported packages of release 64842f1, as it built them. It must never be made again. -->
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <version>0.27.0</version>
        <configuration>
          <skip>${maven.test.skip}</skip>
          <oldVersion><file><path>${project.basedir}/api-64842f1.jar</path></file></oldVersion>
          <newVersions>
            <newVersion><file><path>${asobiba.root}/bundles/org.asobiba.core/target/org.asobiba.core-${project.version}.jar</path></file></newVersion>
            <newVersion><file><path>${asobiba.root}/bundles/org.asobiba.ui/target/org.asobiba.ui-${project.version}.jar</path></file></newVersion>
            <newVersion><file><path>${asobiba.root}/bundles/org.asobiba.cli/target/org.asobiba.cli-${project.version}.jar</path></file></newVersion>
            <newVersion><file><path>${asobiba.root}/bundles/org.asobiba.testkit/target/org.asobiba.testkit-${project.version}.jar</path></file></newVersion>
          </newVersions>
          <parameter>
            <onlyModified>true</onlyModified>
            <!-- Such as SWT's, which are the same on both sides. -->
            <ignoreMissingClasses>true</ignoreMissingClasses>
            <skipHtmlReport>true</skipHtmlReport>
            <skipXmlReport>true</skipXmlReport>
            <skipMarkdownReport>true</skipMarkdownReport>
          </parameter>
        </configuration>
        <executions>
          <execution>
            <id>old-packs-link</id>
            <goals><goal>cmp</goal></goals>
            <configuration>
              <parameter>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
              </parameter>
            </configuration>
          </execution>
          <execution>
            <!-- Finds a new abstract method, which links but fails when it is called on an old pack. -->
            <id>old-packs-compile</id>
            <goals><goal>cmp</goal></goals>
            <configuration>
              <parameter>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <!-- Games call these and never implement them, so they may gain methods. -->
                <excludes>
                  <exclude>org.asobiba.ui.GameSite</exclude>
                  <exclude>org.asobiba.ui.Table</exclude>
                  <exclude>org.asobiba.ui.draw.Surface</exclude>
                </excludes>
              </parameter>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <asobiba.root>${asobiba.root}</asobiba.root>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <!-- There is no product to run before the package phase. -->
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
