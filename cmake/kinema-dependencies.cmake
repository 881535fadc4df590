# The libraries under kinema. Read after system.cmake, by its own build and by find_package(kinema).
find_package(PkgConfig REQUIRED)
set(KINEMA_MODULES epoxy ${KINEMA_SYSTEM_MODULES} libpng zlib freetype2)
pkg_check_modules(KINEMA_DEPS REQUIRED IMPORTED_TARGET ${KINEMA_MODULES})

# Not every system has a pkg-config file for these two.
find_package(GIF 5.1 REQUIRED)
if(NOT KINEMA_GLUT OR NOT KINEMA_GLUT_HEADERS)
  find_library(KINEMA_GLUT NAMES glut freeglut REQUIRED DOC "freeglut")
  find_path(KINEMA_GLUT_HEADERS GL/freeglut.h REQUIRED DOC "the folder that holds GL/freeglut.h")
endif()
if(NOT TARGET kinema::glut)
  add_library(kinema::glut INTERFACE IMPORTED)
  target_link_libraries(kinema::glut INTERFACE "${KINEMA_GLUT}" ${KINEMA_GLUT_LINK_FLAGS})
  target_include_directories(kinema::glut INTERFACE "${KINEMA_GLUT_HEADERS}")
endif()
