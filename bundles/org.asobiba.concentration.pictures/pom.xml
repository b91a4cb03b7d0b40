<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.asobiba</groupId>
    <artifactId>org.asobiba.root</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.asobiba.concentration.pictures</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <!-- Embedded, because TwelveMonkeys' bundles need a service-loader registrar and metadata-extractor is no bundle. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <artifactItems>
                <artifactItem><groupId>com.twelvemonkeys.common</groupId><artifactId>common-image</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.twelvemonkeys.common</groupId><artifactId>common-io</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.twelvemonkeys.common</groupId><artifactId>common-lang</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-core</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-jpeg</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-metadata</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-webp</artifactId><version>3.15.0</version></artifactItem>
                <artifactItem><groupId>com.drewnoakes</groupId><artifactId>metadata-extractor</artifactId><version>2.22.0</version></artifactItem>
                <artifactItem><groupId>com.adobe.xmp</groupId><artifactId>xmpcore</artifactId><version>6.1.11</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- Tycho gives a bundle's own embedded jars to the compiler, but not to Surefire. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <additionalClasspathElements>
            <element>${project.basedir}/lib/common-image.jar</element>
            <element>${project.basedir}/lib/common-io.jar</element>
            <element>${project.basedir}/lib/common-lang.jar</element>
            <element>${project.basedir}/lib/imageio-core.jar</element>
            <element>${project.basedir}/lib/imageio-jpeg.jar</element>
            <element>${project.basedir}/lib/imageio-metadata.jar</element>
            <element>${project.basedir}/lib/imageio-webp.jar</element>
            <element>${project.basedir}/lib/metadata-extractor.jar</element>
            <element>${project.basedir}/lib/xmpcore.jar</element>
          </additionalClasspathElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
