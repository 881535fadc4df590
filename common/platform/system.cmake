# All that differs from one system to another in a build. Read by kinema's own build, and by
# find_package(kinema).
#
#   KINEMA_SYSTEM_SOURCES      the files of this folder that the system gets
#   KINEMA_SYSTEM_DEFINITIONS  for those files, which alone may use more than C11 offers
#   KINEMA_SYSTEM_MODULES      libraries, as pkg-config names them
#   KINEMA_SYSTEM_LINK_FLAGS   for every program that uses kinema
#   KINEMA_SYSTEM_FLAGS        for every file that uses kinema
#   KINEMA_SYSTEM_RESOURCES    a file that is linked into every program, and not into the library
#   KINEMA_GLUT_LINK_FLAGS     what GLUT and OpenGL need besides GLUT itself
#   KINEMA_FONT_FOLDERS        where DejaVu Sans may be, besides the places that Linux has
#   KINEMA_CAN_WATCH           whether a learner's program can be built and watched
set(KINEMA_SYSTEM_SOURCES files.c threads.c opengl.c)
set(kinema_posix_sources posix.c posix_files.c posix_text.c posix_threads.c)

if(WIN32)
  list(APPEND KINEMA_SYSTEM_SOURCES windows.c windows_console.c windows_files.c windows_text.c
    windows_threads.c windows_window.c windows_keys.c keyboard.c freeglut.c wgl.c no_processes.c)
  set(KINEMA_SYSTEM_DEFINITIONS WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  # The stack is as large as on Linux.
  set(KINEMA_SYSTEM_LINK_FLAGS -lshell32 -Wl,--stack,8388608)
  # Windows' own printf rounds 0.125 to 0.13, and a picture must show the same digits everywhere.
  set(KINEMA_SYSTEM_FLAGS -D__USE_MINGW_ANSI_STDIO=1)
  # MinGW's own isfinite and isnan would set this warning off.
  list(APPEND KINEMA_SYSTEM_FLAGS -Wno-float-conversion)
  # gcc keeps AVX's numbers on the stack as if it were aligned for them, and here it is not.
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    list(APPEND KINEMA_SYSTEM_FLAGS -Wa,-muse-unaligned-vector-move)
  endif()
  set(KINEMA_SYSTEM_RESOURCES windows.rc)
  set(KINEMA_GLUT_LINK_FLAGS -lopengl32 -lgdi32 -lwinmm)
  cmake_path(GET CMAKE_C_COMPILER PARENT_PATH kinema_compiler_folder)
  set(KINEMA_FONT_FOLDERS "${kinema_compiler_folder}/../share/fonts")
elseif(APPLE)
  list(APPEND KINEMA_SYSTEM_SOURCES ${kinema_posix_sources} macos_glut.c cgl.c no_processes.c)
  set(KINEMA_SYSTEM_DEFINITIONS _DARWIN_C_SOURCE)
  set(KINEMA_SYSTEM_LINK_FLAGS -liconv)
  set(KINEMA_SYSTEM_FLAGS -DGL_SILENCE_DEPRECATION)
  # libepoxy loads Apple's OpenGL, so the GLUT has to be Apple's too, and never XQuartz's.
  set(KINEMA_GLUT -Wl,-framework,GLUT)
  set(KINEMA_GLUT_HEADERS "${CMAKE_CURRENT_LIST_DIR}/macos")
  set(KINEMA_GLUT_LINK_FLAGS -Wl,-framework,OpenGL)
  set(KINEMA_FONT_FOLDERS "$ENV{HOME}/Library/Fonts" /Library/Fonts)
else()
  list(APPEND KINEMA_SYSTEM_SOURCES ${kinema_posix_sources} x11.c x11_input.c x11_screen.c
    keyboard.c freeglut.c egl.c posix_folders.c linux_process.c)
  set(KINEMA_SYSTEM_DEFINITIONS _XOPEN_SOURCE=700)
  set(KINEMA_SYSTEM_MODULES x11)
  set(KINEMA_SYSTEM_LINK_FLAGS -pthread)
  set(KINEMA_CAN_WATCH TRUE)
endif()
