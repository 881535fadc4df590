cmake_minimum_required(VERSION 3.21)
project(kinema VERSION 1.0.0 LANGUAGES C DESCRIPTION "Physics demos in C, GLUT and OpenGL")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
include(cmake/kinema-add-demo.cmake)

# ./run web builds the same C for a browser, with web/toolchain.cmake.
if(WASI)
  include(cmake/development.cmake)
  add_subdirectory(web)
  return()
endif()
include(common/platform/system.cmake)
include(cmake/kinema-dependencies.cmake)

# Inside another project, as with FetchContent, there is only the library.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(common)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
include(cmake/development.cmake)

add_subdirectory(common)
add_subdirectory(demos)
add_subdirectory(inspect)
include(cmake/install.cmake)

if(KINEMA_BENCH)
  add_subdirectory(tests/bench)
endif()
if(KINEMA_FUZZ OR KINEMA_TESTS)
  add_subdirectory(tests/fuzz)
endif()
if(KINEMA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
