@echo off
rem Double-click to start Recreo. In a terminal it also takes commands: Recreo.cmd teacher reset Ana
rem It never changes folder, so it also runs from \\server\share.
setlocal
if not exist "%~dp0program\node.exe" goto not_unzipped
if "%~1"=="" title Recreo
"%~dp0program\node.exe" "%~dp0program\dist\portable.js" %*
set code=%errorlevel%
rem After a double click the window would close before the error could be read.
if not %code%==0 if "%~1"=="" pause
exit /b %code%

:not_unzipped
echo Unzip the whole folder first: right-click the zip and choose "Extract All".
echo Primero descomprime toda la carpeta: pulsa el zip con el boton derecho y elige "Extraer todo".
pause
exit /b 1
