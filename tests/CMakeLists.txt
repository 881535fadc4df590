pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(KINEMA_PYTEST NAMES pytest-3 pytest REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_compile_definitions(_XOPEN_SOURCE=700)

# unit/SOURCE.c, linked with the descriptor in the other sources if it has none of its own.
function(unit_test name source)
  add_executable(unit-${name} unit/${source}.c ${ARGN})
  target_link_libraries(unit-${name} PRIVATE kinema::kinema PkgConfig::CMOCKA)
  add_test(NAME unit-${name} COMMAND unit-${name})
endfunction()

set(demos "${PROJECT_SOURCE_DIR}/demos")
unit_test(text text "${demos}/bounce.c")
unit_test(compare compare "${demos}/bounce.c")
unit_test(player player "${demos}/bounce.c")
unit_test(integrators integrators)
unit_test(gas gas)
kinema_borrow_demo(unit-gas gas)
unit_test(swarm swarm)
kinema_borrow_demo(unit-swarm swarm)
unit_test(panel panel "${demos}/newton.c")
foreach(demo bounce orbit pendulum newton balloon hop)
  unit_test(replay-${demo} replay "${demos}/${demo}.c")
endforeach()

# Tests build these as users do. Here they meet the warnings and the linter.
add_library(examples-as-objects OBJECT "${demos}/minimal/bounce.c" "${demos}/template/template.c")
target_link_libraries(examples-as-objects PRIVATE kinema::kinema)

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

# A sanitizer needs terabytes of address space, and is no part of what gets installed.
if(KINEMA_SANITIZE)
  set_tests_properties(limits install PROPERTIES DISABLED TRUE)
endif()
