# The demos and explain as WebAssembly. site/build.ts then makes the pages round them.
set(KINEMA_SOURCES "${PROJECT_BINARY_DIR}/../sources" CACHE PATH "from tools/sources.sh")
set(common "${PROJECT_SOURCE_DIR}/common")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

# The compiler in the page gets these same flags. -O2 is as fast as -O3 here, and much smaller.
set(compile_flags -O2 -ffp-contract=off -fno-math-errno -msimd128 -mnontrapping-fptoint -msign-ext)
# The stack comes first in memory, so that running off its end stops the program.
set(link_flags --stack-first -z stack-size=8388608 --max-memory=2147483648 --strip-debug)
add_compile_options(${compile_flags})
list(JOIN link_flags , joined)
add_link_options(-mexec-model=reactor "-Wl,${joined}" -Wl,--strip-all)

# ---- The library, without the files that need a desktop's libraries
find_file(KINEMA_FONT DejaVuSans.ttf REQUIRED PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF)
find_file(KINEMA_STB stb_truetype.h REQUIRED PATHS /usr/include PATH_SUFFIXES stb)
find_program(KINEMA_SUBSET hb-subset REQUIRED)
# Latin, Greek, Cyrillic, punctuation, arrows and mathematics: a tenth of the whole font.
add_custom_command(OUTPUT font.ttf VERBATIM
  COMMAND "${KINEMA_SUBSET}" "${KINEMA_FONT}" --output-file=font.ttf --no-hinting --notdef-outline
    --drop-tables+=GSUB,GPOS,GDEF,kern,MATH
    --unicodes=20-17f,2b0-30a,391-3c9,400-45f,490-491,1d62-1d65,2010-2044,2070-209c,20ac,2190-2195,2202-222b,2248,2260-2265,fffd)

file(CONFIGURE OUTPUT stb.c CONTENT "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb_truetype.h>\n")
file(GLOB sources CONFIGURE_DEPENDS "${common}/*/*.c")
list(FILTER sources EXCLUDE REGEX
  "/common/(platform/|render/|draw/typeface|formats/(png_file|gif)|app/(main|window|bench)\\.c)")
add_library(kinema STATIC ${sources} "${common}/platform/browser.c" engine/typeface.c
  engine/reply.c engine/picture.c "${CMAKE_CURRENT_BINARY_DIR}/stb.c")
kinema_embed(kinema TABLE kn_embedded_fonts FILES "${CMAKE_CURRENT_BINARY_DIR}/font.ttf")
cmake_path(GET KINEMA_STB PARENT_PATH stb)
target_include_directories(kinema PUBLIC "${common}")
target_include_directories(kinema SYSTEM PRIVATE "${stb}")
target_compile_definitions(kinema PUBLIC _XOPEN_SOURCE=700 KINEMA_VERSION="${PROJECT_VERSION}")

# ---- The demos. The page calls into `engine`, where a desktop would start at main().
add_library(engine STATIC engine/host.c engine/opening.c engine/input.c engine/status.c
  engine/description.c engine/address.c engine/saving.c)
target_link_libraries(engine PUBLIC kinema)
add_library(demo-parts INTERFACE)
target_link_libraries(demo-parts INTERFACE $<TARGET_OBJECTS:engine> engine)
add_library(kinema::kinema ALIAS demo-parts)

include(fftw.cmake)
add_subdirectory(../demos demos)
kinema_add_demo(template ../demos/template/template.c)

# ---- explain
set(explain "${PROJECT_SOURCE_DIR}/inspect/explain")
add_executable(explain engine/explain.c ${explain}/report.c ${explain}/cures.c ${explain}/picture.c)
target_include_directories(explain PRIVATE ../inspect)
target_link_libraries(explain PRIVATE kinema)

# ---- What site/build.ts needs to know of all this
get_directory_property(demos DIRECTORY ../demos BUILDSYSTEM_TARGETS)
set(lines "compile|${compile_flags}\nlink|${link_flags}\n")
foreach(demo IN LISTS demos)
  string(APPEND lines "demo|${demo};$<FILTER:$<TARGET_PROPERTY:${demo},SOURCES>,EXCLUDE,kn_built_in>\n"
    "lessons|${demo};$<FILTER:$<TARGET_OBJECTS:${demo}>,INCLUDE,kn_built_in_lessons>\n")
endforeach()
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/manifest.txt" CONTENT "${lines}")
