find_file(KINEMA_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts /opt/X11/share/fonts /Library/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
  DOC "DejaVu Sans, which is built into every demo")

# Builds files into the library as the table kn_embedded_<name>.
function(kinema_embed name)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.c")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  list(JOIN ARGN "|" files)
  add_custom_command(OUTPUT "${output}" DEPENDS ${ARGN} "${script}" VERBATIM
    COMMENT "Embedding the ${name}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DTABLE=kn_embedded_${name}"
      "-DFILES=${files}" -P "${script}")
  target_sources(kinema PRIVATE "${output}")
endfunction()

file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(kinema STATIC ${sources})
add_library(kinema::kinema ALIAS kinema)
kinema_embed(fonts "${KINEMA_FONT}")
file(GLOB scenes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/demos/scenes/*.ini")
kinema_embed(scenes ${scenes})
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*.glsl")
kinema_embed(shaders ${shaders})

target_include_directories(kinema PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_definitions(kinema PRIVATE _XOPEN_SOURCE=700 KINEMA_VERSION="${PROJECT_VERSION}")
# A fused multiply-add rounds differently, and a recording must replay to the bit.
target_compile_options(kinema PUBLIC -ffp-contract=off -fno-math-errno)
# GCC packs x and y into one register by way of memory, which stalls: a step takes half as long again.
target_compile_options(kinema PUBLIC $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
target_compile_features(kinema PUBLIC c_std_11)
target_link_libraries(kinema PRIVATE PkgConfig::KINEMA_DEPS kinema::csv Threads::Threads PUBLIC m)
