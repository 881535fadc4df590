# The two programs for a learner's own code, and the library that they share.

# The stand-in is linked into the learner's program by gcc, so it must need no sanitizer.
set(programs explain)
if(KINEMA_CAN_WATCH)
  file(GLOB stand_in_sources CONFIGURE_DEPENDS watch/stand_in/*.c)
  set(borrowed base/error.c base/memory.c base/text.c platform/egl.c platform/opengl.c render/offscreen.c)
  list(TRANSFORM borrowed PREPEND "${PROJECT_SOURCE_DIR}/common/")
  add_library(kinema-stand-in STATIC ${stand_in_sources} watch/space.c ${borrowed})
  add_library(kinema-windows-calls STATIC watch/stand_in/windows_calls.c)
  foreach(part kinema-stand-in kinema-windows-calls)
    target_include_directories(${part} PRIVATE . ../common "${KINEMA_GLUT_HEADERS}" ${KINEMA_DEPS_INCLUDE_DIRS})
    target_compile_definitions(${part} PRIVATE _GNU_SOURCE)
    target_compile_options(${part} PRIVATE -fPIC -fno-sanitize=all -fno-lto -fno-omit-frame-pointer
      -ffp-contract=off -fno-math-errno)
  endforeach()
  set(archives "$<TARGET_FILE:kinema-stand-in>" "$<TARGET_FILE:kinema-windows-calls>")
  list(APPEND programs watch)
endif()

file(GLOB watching_sources CONFIGURE_DEPENDS watch/*.c)
add_library(kinema-watching STATIC ${watching_sources})
target_include_directories(kinema-watching PUBLIC .)
target_link_libraries(kinema-watching PUBLIC kinema::kinema)

# All that a build needs travels inside the program, which therefore works from any folder.
file(GLOB headers CONFIGURE_DEPENDS watch/headers/*.h)
kinema_embed(kinema-watching TABLE kn_embedded_headers FILES ${headers})
kinema_embed(kinema-watching TABLE kn_embedded_archives FILES ${archives})

file(GLOB watch_sources CONFIGURE_DEPENDS watch/command/*.c)
file(GLOB explain_sources CONFIGURE_DEPENDS explain/*.c)
foreach(program IN LISTS programs)
  add_executable(${program} ${${program}_sources})
  target_compile_definitions(${program} PRIVATE KINEMA_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${program} PRIVATE kinema-watching)
endforeach()
