# The libraries under kinema. Read by its own build, and by find_package(kinema).
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
set(KINEMA_MODULES glut epoxy libpng zlib freetype2 inih cgif)
pkg_check_modules(KINEMA_DEPS REQUIRED IMPORTED_TARGET ${KINEMA_MODULES})

find_library(KINEMA_CSV csv REQUIRED DOC "libcsv, which has no pkg-config file")
if(NOT TARGET kinema::csv)
  add_library(kinema::csv UNKNOWN IMPORTED)
  set_target_properties(kinema::csv PROPERTIES IMPORTED_LOCATION "${KINEMA_CSV}")
endif()
