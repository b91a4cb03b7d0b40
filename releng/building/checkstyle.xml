<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules cover what it cannot decide. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="localeLanguage" value="en"/>
  <property name="fileExtensions" value="java"/>

  <module name="FileLength">
    <property name="max" value="400"/>
  </module>

  <module name="TreeWalker">
    <!-- Size: one job for each method. -->
    <module name="MethodLength">
      <property name="max" value="50"/>
      <property name="countEmpty" value="false"/>
    </module>
    <module name="ParameterNumber">
      <property name="max" value="8"/>
      <property name="ignoreOverriddenMethods" value="true"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="15"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="NestedIfDepth">
      <property name="max" value="3"/>
    </module>
    <module name="NestedForDepth">
      <property name="max" value="3"/>
    </module>
    <module name="NestedTryDepth">
      <property name="max" value="2"/>
    </module>

    <!-- Names -->
    <module name="PackageName">
      <property name="format" value="^[a-z]+(\.[a-z][a-z0-9]*)*$"/>
    </module>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="StaticVariableName"/>
    <module name="MemberName"/>
    <module name="RecordComponentName"/>
    <module name="ParameterName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalVariableName"/>
    <module name="LocalFinalVariableName"/>
    <module name="PatternVariableName"/>
    <module name="ClassTypeParameterName"/>
    <module name="InterfaceTypeParameterName"/>
    <module name="MethodTypeParameterName"/>
    <module name="RecordTypeParameterName"/>

    <!-- Imports -->
    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <!-- Structure -->
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="PackageDeclaration"/>
    <module name="FinalClass"/>
    <module name="MutableException"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="DefaultComesLast"/>
    <module name="ArrayTypeStyle"/>
    <module name="UpperEll"/>

    <!-- Likely mistakes -->
    <module name="CovariantEquals"/>
    <module name="EqualsHashCode"/>
    <module name="StringLiteralEquality"/>
    <module name="FallThrough"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="NoFinalizer"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="UnusedLocalVariable"/>
    <module name="MatchXpath">
      <property name="query"
          value="//METHOD_CALL[ELIST[not(*)]]/DOT/IDENT[@text='toLowerCase' or @text='toUpperCase']"/>
      <message key="matchxpath.match" value="Name the locale: Locale.ROOT for keys and file formats."/>
    </module>
    <module name="MatchXpath">
      <property name="query" value="//METHOD_CALL[ELIST[not(*)]]/DOT/IDENT[@text='printStackTrace']"/>
      <message key="matchxpath.match" value="Log the failure or pass it on."/>
    </module>

    <!-- Comments -->
    <module name="InvalidJavadocPosition"/>
    <module name="TodoComment">
      <property name="format" value="\b(TODO|FIXME|XXX)\b"/>
    </module>

    <!-- An exception is made in place: @SuppressWarnings("checkstyle:MethodLength"), with the reason. -->
    <module name="SuppressWarningsHolder"/>
  </module>
  <module name="SuppressWarningsFilter"/>
</module>
