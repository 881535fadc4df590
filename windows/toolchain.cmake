# Builds for 64-bit Windows, with Debian's MinGW and the libraries that libraries.sh has made.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(KINEMA_LIBRARIES "" CACHE PATH "the folder that libraries.sh fills")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KINEMA_LIBRARIES)

# Debian's MinGW is made for the C library of 1998. These flags choose today's, the UCRT, which is part
# of Windows 10. MSYS2 uses it too, so its compiler can link what we build.
set(CMAKE_C_FLAGS_INIT "-D_UCRT -D__MSVCRT_VERSION__=0xE00 -DFREEGLUT_STATIC")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -L\"${KINEMA_LIBRARIES}/ucrt\"")

# Nothing of the machine's own may be linked, but its font may be built in.
set(CMAKE_FIND_ROOT_PATH "${KINEMA_LIBRARIES}")
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${KINEMA_LIBRARIES}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
