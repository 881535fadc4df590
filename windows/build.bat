@echo off
rem Builds a demo of your own. Drop its C files on this one, or type: build comet.c
rem The program is named after the first file, and is put beside it.
setlocal
if "%~1"=="" (
    echo Name the C file of your demo, as in: build template.c
    goto failed
)
gcc --version >nul 2>&1
if errorlevel 1 (
    echo This needs the compiler gcc, on the PATH. README.txt says where to get it.
    goto failed
)
gcc -std=c11 -O2 -Wall -ffp-contract=off -D__USE_MINGW_ANSI_STDIO=1 -DFREEGLUT_STATIC ^
    %* -o "%~dpn1.exe" ^
    -I"%~dp0include" "%~dp0lib\kinema-resources.o" "%~dp0lib\libkinema.a" ^
    -static -s -lglu32 -lopengl32 -lgdi32 -lwinmm -lshell32 -Wl,--stack,8388608
if errorlevel 1 goto failed
echo Made "%~dpn1.exe"
exit /b 0

:failed
rem After a drop or a double click, the window would close before the message could be read.
pause
exit /b 1
