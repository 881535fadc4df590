find_file(KINEMA_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts /opt/X11/share/fonts /Library/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
  DOC "DejaVu Sans, which is built into every demo")

file(GLOB sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "platform/browser\\.c$")
add_library(kinema STATIC ${sources})
add_library(kinema::kinema ALIAS kinema)
kinema_embed(kinema TABLE kn_embedded_fonts FILES "${KINEMA_FONT}")
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*.glsl")
kinema_embed(kinema TABLE kn_embedded_shaders FILES ${shaders})

# Only platform/ may use more than C11 offers.
file(GLOB platform_sources platform/*.c)
set_source_files_properties(${platform_sources} PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)

target_include_directories(kinema PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_definitions(kinema PRIVATE KINEMA_VERSION="${PROJECT_VERSION}")
# A fused multiply-add rounds differently, and a recording must replay to the bit.
target_compile_options(kinema PUBLIC -ffp-contract=off -fno-math-errno)
# GCC packs x and y into one register by way of memory, which stalls: a step takes half as long again.
target_compile_options(kinema PUBLIC $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
target_compile_features(kinema PUBLIC c_std_11)
target_link_libraries(kinema 
  PRIVATE PkgConfig::KINEMA_DEPS kinema::glut GIF::GIF Threads::Threads PUBLIC m)
