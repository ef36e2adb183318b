@echo off
rem The command line, as in: szilank-command odds duel
"%~dp0python\python.exe" -E -s -m szilank %*
