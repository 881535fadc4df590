@echo off
rem Builds a demo of your own. Drop its C files on this one, or type: .\build comet.c
rem The program is named after the first file, and is put beside it.
setlocal
if "%~1"=="" goto no_file
if exist C:\msys64\ucrt64\bin\gcc.exe set "PATH=C:\msys64\ucrt64\bin;%PATH%"
gcc --version >nul 2>&1
if errorlevel 1 goto no_compiler

gcc -std=gnu11 -O2 -Wall -ffp-contract=off -D__USE_MINGW_ANSI_STDIO=1 -DFREEGLUT_STATIC ^
    %* -o "%~dpn1.exe" -I"%~dp0include" "%~dp0lib\kinema-resources.o" "%~dp0lib\libkinema.a" ^
    -static -s -lglu32 -lopengl32 -lgdi32 -lwinmm -lshell32 -Wl,--stack,8388608
if errorlevel 1 goto not_built
echo Made "%~dpn1.exe"
rem A drop gives a full path, and its window would close before a warning could be read.
if "%~1"=="%~f1" pause
exit /b 0

:no_file
echo Name the C file of your demo, as in: .\build template.c
goto failed

:no_compiler
echo This needs the compiler gcc. README.txt says where to get it.
goto failed

:not_built
echo.
echo If it says "Permission denied", close your program first.
echo If it names __intrinsic_setjmpex, this gcc is too old. README.txt says where to get one.

:failed
pause
exit /b 1
