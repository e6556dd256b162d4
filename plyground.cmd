@echo off
rem Builds the jar when it is missing or stale, then runs it. PLYGROUND_OPTS adds JVM options.
setlocal
set "source=%~dp0"
set "source=%source:~0,-1%"
set "java=java"
if defined JAVA_HOME (set "java=%JAVA_HOME%\bin\java") else where /q java || (
  echo plyground: no Java found; install JDK 17 or later, or set JAVA_HOME 1>&2
  exit /b 1
)

set "jar="
for /f "usebackq delims=" %%j in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%source%\config\prepare.ps1" ^<nul`) do set "jar=%%j"
if not defined jar exit /b 1

"%java%" "@%source%\config\java.options" %PLYGROUND_OPTS% -jar "%jar%" %*
