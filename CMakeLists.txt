cmake_minimum_required(VERSION 3.18)
project(kinema VERSION 1.0.0 LANGUAGES C DESCRIPTION "Physics demos in C, GLUT and OpenGL")

option(KINEMA_TESTS "Build the tests, which need cmocka, pytest and Xvfb" OFF)
option(KINEMA_STRICT "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat=2
  -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wwrite-strings -Wundef
  # Text that is cut to fit its buffer is cut on purpose.
  $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
  # Settings and readouts are doubles, also where they stand for on and off.
  $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-float-conversion>
  $<$<BOOL:${KINEMA_STRICT}>:-Werror>)

add_subdirectory(common)

function(kinema_add_demo name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE kinema::kinema)
endfunction()

add_subdirectory(demos)

if(KINEMA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
