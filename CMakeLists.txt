cmake_minimum_required(VERSION 3.18)
project(kinema VERSION 1.0.0 LANGUAGES C DESCRIPTION "Physics demos in C, GLUT and OpenGL")

option(KINEMA_TESTS "Build the tests, which need cmocka, pytest and Xvfb" OFF)
option(KINEMA_BENCH "Build the benchmarks, which need Chipmunk and CSFML" OFF)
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

# Builds a demo's own sources into a test or a benchmark, which has its own main().
function(kinema_borrow_demo target demo)
  get_target_property(sources ${demo} SOURCES)
  get_target_property(libraries ${demo} LINK_LIBRARIES)
  list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/demos/")
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/demos")
  target_link_libraries(${target} PRIVATE ${libraries})
endfunction()

if(KINEMA_BENCH)
  add_subdirectory(tests/bench)
endif()
if(KINEMA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
