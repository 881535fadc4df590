find_file(KINEMA_FONT DejaVuSans.ttf REQUIRED
  PATHS ${KINEMA_FONT_FOLDERS} /usr/share/fonts /usr/local/share/fonts NO_CMAKE_FIND_ROOT_PATH
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
  DOC "DejaVu Sans, which is built into every demo")

file(GLOB sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "/platform/[^/]*$")
list(TRANSFORM KINEMA_SYSTEM_SOURCES PREPEND platform/ OUTPUT_VARIABLE platform_sources)
add_library(kinema STATIC ${sources} ${platform_sources})
add_library(kinema::kinema ALIAS kinema)
kinema_embed(kinema TABLE kn_embedded_fonts FILES "${KINEMA_FONT}")
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*.glsl")
kinema_embed(kinema TABLE kn_embedded_shaders FILES ${shaders})

set_source_files_properties(${platform_sources} PROPERTIES COMPILE_DEFINITIONS "${KINEMA_SYSTEM_DEFINITIONS}")

# A linker takes from a library only what is called, so this part has to be handed to it.
if(KINEMA_SYSTEM_RESOURCES)
  add_library(kinema-resources OBJECT platform/${KINEMA_SYSTEM_RESOURCES})
  target_include_directories(kinema-resources PRIVATE platform)
  add_dependencies(kinema kinema-resources)
  target_link_libraries(kinema INTERFACE "$<BUILD_INTERFACE:$<TARGET_OBJECTS:kinema-resources>>")
endif()

target_include_directories(kinema PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_definitions(kinema PRIVATE KINEMA_VERSION="${PROJECT_VERSION}")
# A fused multiply-add rounds differently, and a recording must replay to the bit.
target_compile_options(kinema PUBLIC -ffp-contract=off -fno-math-errno)
# GCC packs x and y into one register by way of memory, which stalls: a step takes half as long again.
target_compile_options(kinema PUBLIC $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
target_compile_features(kinema PUBLIC c_std_11)
target_compile_options(kinema PUBLIC ${KINEMA_SYSTEM_FLAGS})
target_link_libraries(kinema
  PRIVATE PkgConfig::KINEMA_DEPS GIF::GIF kinema::glut ${KINEMA_SYSTEM_LINK_FLAGS} PUBLIC m)
