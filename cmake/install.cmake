# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

get_directory_property(demos DIRECTORY demos BUILDSYSTEM_TARGETS)
get_directory_property(programs DIRECTORY inspect DEFINITION programs)
foreach(name IN LISTS demos programs)
  install(PROGRAMS "$<TARGET_FILE:${name}>" DESTINATION "${CMAKE_INSTALL_BINDIR}"
    RENAME "kinema-$<TARGET_FILE_NAME:${name}>")
  file(CONFIGURE OUTPUT man/kinema-${name}.6 CONTENT ".so man6/kinema.6\n")
  install(FILES "${PROJECT_BINARY_DIR}/man/kinema-${name}.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()
install(FILES docs/kinema.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
file(GLOB lessons CONFIGURE_DEPENDS demos/scenes/*/*.ini)
install(FILES ${lessons} DESTINATION "${CMAKE_INSTALL_DATADIR}/kinema/scenes")
install(FILES LICENSE NOTICE.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/kinema")
install(TARGETS kinema EXPORT kinema-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES common/kinema.h TYPE INCLUDE)
install(EXPORT kinema-targets NAMESPACE kinema:: DESTINATION "${package_folder}")
write_basic_package_version_file(kinema-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/kinema-config.cmake cmake/kinema-dependencies.cmake cmake/kinema-add-demo.cmake
  cmake/kinema-embed.cmake common/platform/system.cmake "${PROJECT_BINARY_DIR}/kinema-config-version.cmake"
  DESTINATION "${package_folder}")
if(TARGET kinema-resources)
  install(FILES "$<TARGET_OBJECTS:kinema-resources>" TYPE LIB RENAME kinema-resources.o)
  target_link_libraries(kinema INTERFACE
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/kinema-resources.o>")
  set(pc_resources "\${pcfiledir}/../kinema-resources.o")
endif()

# The file finds its prefix from where it lies, so that `--prefix` works after configuring.
file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
list(JOIN KINEMA_MODULES " " pc_requires)
list(JOIN KINEMA_SYSTEM_FLAGS " " pc_flags)
string(REGEX REPLACE "^.*/lib([a-z]+)[^/]*$" "-l\\1" pc_glut "${KINEMA_GLUT}")
string(JOIN " " pc_libraries ${pc_resources} ${pc_glut} ${KINEMA_GLUT_LINK_FLAGS} ${KINEMA_SYSTEM_LINK_FLAGS})
configure_file(cmake/kinema.pc.in kinema.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/kinema.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The kinema developers")
set(CPACK_PACKAGE_DESCRIPTION "A thrown ball, an orbit, a rubber pendulum, a first course in mechanics, two
games, a galaxy and a gas, with a library for writing more.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libepoxy opens OpenGL and EGL at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libegl-mesa0, libgl1-mesa-dri")
# For building a demo of your own against the library, and for the programs that kinema-watch builds.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, pkgconf | pkg-config, libglut-dev | freeglut3-dev, libglu1-mesa-dev, \
libx11-dev, libepoxy-dev, libpng-dev, zlib1g-dev, libfreetype-dev, libgif-dev")
include(CPack)
