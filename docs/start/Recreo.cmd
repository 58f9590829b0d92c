@echo off
rem Double-click to start Recreo on Windows.
title Recreo
node -e "const [major, minor] = process.versions.node.split('.').map(Number), v = major * 100 + minor; process.exit(v >= 2019 && v < 2100 || v >= 2202 ? 0 : 1)" 2>nul
if errorlevel 1 goto no_node
rem Unlike cd, pushd can enter \\server\share, by lending it a drive letter.
pushd "%~dp0..\.."
if errorlevel 1 goto stop
if exist src\main.ts (call npm start -- --open %*) else (node dist\main.js serve --open %*)
popd
:stop
pause
exit /b

:no_node
echo Recreo needs Node.js 20.19, or 22.2 or later. Install it from https://nodejs.org and open this file again.
echo Recreo necesita Node.js 20.19, o 22.2 o posterior. Descargalo de https://nodejs.org y vuelve a abrir este archivo.
pause
exit /b 1
