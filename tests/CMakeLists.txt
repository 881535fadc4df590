pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(KINEMA_PYTEST NAMES pytest-3 pytest REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_compile_definitions(_XOPEN_SOURCE=700)

# unit/SOURCE.c, with a real demo if one is named after it. A source is compiled once for all demos.
function(unit_test name source)
  if(NOT TARGET cases-${source})
    add_library(cases-${source} OBJECT unit/${source}.c)
    target_include_directories(cases-${source} PRIVATE "${PROJECT_SOURCE_DIR}/demos")
    target_link_libraries(cases-${source} PUBLIC kinema::kinema PkgConfig::CMOCKA)
  endif()
  add_executable(unit-${name})
  target_link_libraries(unit-${name} PRIVATE cases-${source})
  if(ARGN)
    kinema_borrow_demo(unit-${name} ${ARGN})
  endif()
  add_test(NAME unit-${name} COMMAND unit-${name})
endfunction()

unit_test(text text)
unit_test(compare compare)
unit_test(old-opengl old_opengl)
unit_test(raster raster)
unit_test(integrators integrators)
unit_test(rods rods)
unit_test(friction friction)
unit_test(heaps heaps)
unit_test(piles piles)
unit_test(pile-links pile_links)
unit_test(pile-parts pile_parts)
unit_test(small-demos small_demos)
unit_test(player player bounce)
unit_test(keys keys)
unit_test(panel panel newton)
unit_test(controls controls bounce)
unit_test(sweeps sweeps pendulum)
unit_test(gas gas gas)
unit_test(swarm swarm swarm)
foreach(demo fountain cloth)
  unit_test(replay-${demo} pile_replay ${demo})
endforeach()
foreach(demo bounce orbit pendulum newton balloon hop)
  unit_test(long-run-${demo} long_run ${demo})
endforeach()
foreach(demo bounce orbit pendulum newton balloon hop
    cannon swing cradle slope beads resonance planets lander)
  unit_test(legible-${demo} legible ${demo})
  unit_test(replay-${demo} replay ${demo})
endforeach()

# Tests build the template as users do. Here it meets the warnings and the linter.
add_library(template-as-object OBJECT ../demos/template/template.c)
target_link_libraries(template-as-object PRIVATE kinema::kinema)

# The crowds as a processor without SSE or AVX would get them.
foreach(demo gas swarm)
  get_target_property(sources ${demo} SOURCES)
  get_target_property(libraries ${demo} LINK_LIBRARIES)
  list(FILTER sources EXCLUDE REGEX kn_built_in_lessons)
  list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/demos/")
  add_executable(portable-${demo} ${sources})
  target_link_libraries(portable-${demo} PRIVATE ${libraries})
  target_compile_definitions(portable-${demo} PRIVATE KINEMA_PORTABLE)
endforeach()

kinema_add_demo(endless endless.c)
kinema_add_demo(drops drops.c)
foreach(name coupled pool sparks valley)
  kinema_add_demo(example-${name} ../demos/examples/${name}.c)
endforeach()

# Demos that were written against release 1, and are never edited.
foreach(name few crowd)
  kinema_add_demo(release-1-${name} fixtures/release-1/${name}.c)
endforeach()

foreach(real float double)
  add_executable(learner-${real} learners/learner.c)
  target_compile_definitions(learner-${real} PRIVATE REAL=${real})
  target_compile_options(learner-${real} PRIVATE -ffp-contract=off)
  target_link_libraries(learner-${real} PRIVATE m)
endforeach()

# Each file in programs/ tests the binaries from outside.
file(GLOB suites CONFIGURE_DEPENDS programs/test_*.py)
foreach(suite IN LISTS suites)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${suite}")
  add_test(NAME ${name} COMMAND "${KINEMA_PYTEST}" -q -p no:cacheprovider --tb=short
    "--basetemp=${CMAKE_CURRENT_BINARY_DIR}/scratch-${name}" "${suite}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 600
    ENVIRONMENT "KINEMA_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endforeach()

# The longest start first, so that none is left to run alone at the end.
set_tests_properties(install pictures limits lab unit-swarm window PROPERTIES COST 100)

# A sanitizer needs terabytes of address space, and is no part of what gets installed.
if(KINEMA_SANITIZE)
  set_tests_properties(limits install PROPERTIES DISABLED TRUE)
endif()
