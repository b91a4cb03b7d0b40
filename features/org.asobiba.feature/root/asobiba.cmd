@echo off
rem Starts Asobiba on Windows.
rem   ASOBIBA_HOME       the data folder
rem   ASOBIBA_JAVA_OPTS  more options for Java, separated by spaces
rem   JAVA_HOME          the Java to use where none is included, 17 or later
setlocal DisableDelayedExpansion

rem A released package has its own Java and launchers. With no arguments the window opens and the console goes.
if not exist "%~dp0asobiba.com" goto checkout
if "%~1"=="" (
  start "" "%~dp0asobiba.exe"
  exit /b 0
)
"%~dp0asobiba.com" %*
exit /b %ERRORLEVEL%

rem The product that Maven builds has neither.
:checkout
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
if not defined java (
  echo asobiba: Java 17 or later is needed. Put it on the PATH, or set JAVA_HOME. 1>&2
  exit /b 1
)

set "data=%APPDATA%\Asobiba"
if defined ASOBIBA_HOME set "data=%ASOBIBA_HOME%"
rem A final backslash would escape the closing quote below.
if "%data:~-1%"=="\" set "data=%data%."

rem The archive of parsed classes. Java itself passes over one that does not fit it or these jars.
set "archive="
for %%d in ("%~dp0cache" "%data%\cache") do (
  if exist "%%~d\head-start\classes.jsa" set archive="-XX:SharedArchiveFile=%%~d\head-start\classes.jsa"
)
if "%~1"=="-clean" set "archive="

rem With no arguments, as after a double click, the window opens and the console goes.
set "detach="
if "%~1"=="" (
  set detach=start ""
  set "java=%java:java.exe=javaw.exe%"
)

%detach% "%java%" "-XX:VMOptionsFile=%~dp0configuration\java.options" %archive% ^
  -Dswt.autoScale.updateOnRuntime=true "-Dasobiba.home=%data%" %ASOBIBA_JAVA_OPTS% -jar "%~dp0asobiba.jar" %*
exit /b %ERRORLEVEL%
