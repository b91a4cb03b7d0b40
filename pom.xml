<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.asobiba</groupId>
  <artifactId>org.asobiba.root</artifactId>
  <version>1.0.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Asobiba</name>

  <!-- Tycho finds the bundles and features by their folders. -->
  <modules>
    <module>bundles</module>
    <module>features</module>
    <module>releng/org.asobiba.product</module>
    <module>releng/checking/org.asobiba.product.tests</module>
  </modules>

  <properties>
    <tycho.version>4.0.13</tycho.version>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <asobiba.root>${maven.multiModuleProjectDirectory}</asobiba.root>
    <!-- Tests run with the collector and the optimising compiler's thresholds of the product's java.options. -->
    <test.java.options>-XX:+UseSerialGC -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=2000000 -Dfile.encoding=UTF-8</test.java.options>
    <!-- The machine that runs the build. The profiles below change these. -->
    <host.os>linux</host.os>
    <host.ws>gtk</host.ws>
    <host.arch>x86_64</host.arch>
  </properties>

  <!-- The class path of every src_test. Keep in step with the target platform. -->
  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.13.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <version>1.13.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>src_test</testSourceDirectory>
    <testResources>
      <testResource>
        <directory>src_test</directory>
        <excludes>
          <exclude>**/*.java</exclude>
        </excludes>
      </testResource>
    </testResources>

    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>

      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <target>
            <file>${asobiba.root}/target-platform/asobiba.target</file>
          </target>
          <executionEnvironment>JavaSE-17</executionEnvironment>
          <environments>
            <environment><os>${host.os}</os><ws>${host.ws}</ws><arch>${host.arch}</arch></environment>
          </environments>
        </configuration>
      </plugin>

      <!-- The p2 repository carries the sources, for a plug-in's author. -->
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-source-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>plugin-source</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>${test.java.options}</argLine>
          <properties>
            <configurationParameters>
              jqwik.database =
              jqwik.reporting.onlyfailures = true
            </configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <!-- The id that Maven's own life cycle uses, so that a plain module runs its tests once. -->
            <id>default-test</id>
            <goals>
              <goal>test</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <!-- The formatter and Checkstyle run here, once over the whole tree. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <inherited>false</inherited>
        <configuration>
          <lineEndings>UNIX</lineEndings>
          <java>
            <includes>
              <include>bundles/**/*.java</include>
              <include>releng/**/*.java</include>
            </includes>
            <excludes>
              <exclude>**/target/**</exclude>
            </excludes>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <inherited>false</inherited>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>releng/building/checkstyle.xml</configLocation>
          <sourceDirectories>
            <directory>bundles</directory>
            <directory>releng</directory>
          </sourceDirectories>
          <excludes>**/target/**</excludes>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>

    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-compiler-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <useProjectSettings>false</useProjectSettings>
          </configuration>
          <executions>
            <execution>
              <!-- Only src: a test may pass null on purpose. -->
              <id>default-compile</id>
              <configuration>
                <showWarnings>true</showWarnings>
                <failOnWarning>true</failOnWarning>
                <compilerArgs>
                  <arg>-properties</arg>
                  <arg>${asobiba.root}/releng/building/compiler.prefs</arg>
                </compilerArgs>
              </configuration>
            </execution>
            <execution>
              <!-- Tests run on a plain class path, so the manifest need not import what only they use. -->
              <id>default-testCompile</id>
              <configuration>
                <compilerArgs>
                  <arg>-err:-forbidden</arg>
                  <arg>-nowarn</arg>
                </compilerArgs>
              </configuration>
            </execution>
          </executions>
        </plugin>

        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-ds-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <enabled>true</enabled>
            <dsVersion>1.4</dsVersion>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>macos</id>
      <activation><os><family>mac</family></os></activation>
      <properties><host.os>macosx</host.os><host.ws>cocoa</host.ws></properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation><os><family>windows</family></os></activation>
      <properties><host.os>win32</host.os><host.ws>win32</host.ws></properties>
    </profile>
    <profile>
      <id>arm</id>
      <activation><os><arch>aarch64</arch></os></activation>
      <properties><host.arch>aarch64</host.arch></properties>
    </profile>

    <!-- Gomoku is a pack and no part of the product, so a build that wants only the product leaves it out. -->
    <profile>
      <id>gomoku</id>
      <activation><property><name>!maven.test.skip</name></property></activation>
      <modules>
        <module>releng/packaging/gomoku</module>
      </modules>
    </profile>

    <!-- For releng/package. Otherwise only this machine's product is built. -->
    <profile>
      <id>all-platforms</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>target-platform-configuration</artifactId>
            <configuration>
              <environments combine.self="override">
                <environment><os>linux</os><ws>gtk</ws><arch>x86_64</arch></environment>
                <environment><os>linux</os><ws>gtk</ws><arch>aarch64</arch></environment>
                <environment><os>win32</os><ws>win32</ws><arch>x86_64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>x86_64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>aarch64</arch></environment>
              </environments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
