# Warnings, sanitizers, and what tests and benchmarks need from the build.
option(KINEMA_TESTS "Build the tests, which need cmocka, pytest and Xvfb" OFF)
option(KINEMA_BENCH "Build the benchmarks, which need Chipmunk, Box2D and CSFML" OFF)
option(KINEMA_STRICT "Treat warnings as errors" OFF)
option(KINEMA_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(KINEMA_FUZZ "Build the fuzz targets, with clang; implies KINEMA_SANITIZE" OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat=2
  -Wvla -Wwrite-strings -Wundef "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
  # Text that is cut to fit its buffer is cut on purpose.
  $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
  # In C a constant from an enum is a plain int, so multiplying a double by one is no mistake.
  $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>
  $<$<BOOL:${KINEMA_STRICT}>:-Werror>)

if(KINEMA_SANITIZE OR KINEMA_FUZZ)
  add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all
    $<$<BOOL:${KINEMA_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
  add_library(sanitizers OBJECT tests/sanitizers.c)
  link_libraries("$<BUILD_INTERFACE:$<TARGET_OBJECTS:sanitizers>>")
endif()

# Links a demo's own objects, all but its lessons, into a test or a benchmark that has its own main().
function(kinema_borrow_demo target demo)
  get_target_property(libraries ${demo} LINK_LIBRARIES)
  target_sources(${target} PRIVATE "$<FILTER:$<TARGET_OBJECTS:${demo}>,EXCLUDE,kn_built_in_lessons>")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/demos")
  target_link_libraries(${target} PRIVATE ${libraries})
  add_dependencies(${target} ${demo})
endfunction()
