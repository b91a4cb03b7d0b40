@echo off
rem Makes, builds and runs games for Asobiba, on Windows. See docs\sdk.md.
setlocal DisableDelayedExpansion
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

rem Java has known this option since 17.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo sdk: Java 17 or later is needed. Put it on the PATH, or set JAVA_HOME. 1>&2
  exit /b 1
)

"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "-Dasobiba.sdk=%~dp0." -jar "%~dp0sdk.jar" %*
exit /b %ERRORLEVEL%
