@echo off
rem Starts the table. The words are printed by Python, since this file's encoding is not certain.
if not exist "%~dp0python\python.exe" goto packed
"%~dp0python\python.exe" -E -s -m szilank.cli.window %*
if errorlevel 1 pause
exit /b

:packed
echo Elobb csomagold ki az egesz zip-fajlt, es a kicsomagolt mappabol inditsd.
echo Unzip the whole file first, and start this from the folder that you get.
pause
