# The libraries under kinema. Read by its own build, and by find_package(kinema).
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
set(KINEMA_MODULES epoxy x11 libpng zlib freetype2)
pkg_check_modules(KINEMA_DEPS REQUIRED IMPORTED_TARGET ${KINEMA_MODULES})

# Ubuntu 22.04's GLUT has no pkg-config file.
find_library(KINEMA_GLUT NAMES glut freeglut REQUIRED DOC "freeglut")
find_path(KINEMA_GLUT_HEADERS GL/freeglut.h REQUIRED DOC "the folder that holds GL/freeglut.h")
if(NOT TARGET kinema::glut)
  add_library(kinema::glut UNKNOWN IMPORTED)
  set_target_properties(kinema::glut PROPERTIES IMPORTED_LOCATION "${KINEMA_GLUT}"
    INTERFACE_INCLUDE_DIRECTORIES "${KINEMA_GLUT_HEADERS}")
endif()

# Nor has giflib, as its makers release it.
find_package(GIF 5.1 REQUIRED)
