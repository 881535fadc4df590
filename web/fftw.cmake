# FFTW, for swarm's mesh. Its own build has a kernel for every small prime, and would be twice the
# size of all the rest of the page. The mesh is 1024 wide, so a few powers of two are enough.
# These were the fastest of a dozen choices.
set(fftw "${KINEMA_SOURCES}/fftw3")
set(made "${CMAKE_CURRENT_BINARY_DIR}/fftw")
file(GLOB fftw_sources ${fftw}/api/*.c ${fftw}/kernel/*.c ${fftw}/dft/*.c ${fftw}/dft/scalar/*.c
  ${fftw}/rdft/*.c ${fftw}/rdft/scalar/*.c ${fftw}/reodft/*.c ${fftw}/simd-support/taint.c
  ${fftw}/dft/simd/generic-simd128/genus.c ${fftw}/rdft/simd/generic-simd128/genus.c)
list(FILTER fftw_sources EXCLUDE REGEX "f77api|wisdom[^/]*$|guru|flops|print-plan")

# FFTW's planner finds its kernels, which it calls codelets, in tables such as these.
set(tables "#include \"kernel/ifftw.h\"\n")
function(add_codelets table folder suffix)
  set(entries "")
  foreach(codelet IN LISTS ARGN)
    list(APPEND fftw_sources "${fftw}/${folder}/${codelet}.c")
    string(APPEND tables "void fftwf_codelet_${codelet}${suffix}(planner *);\n")
    string(APPEND entries "SOLVTAB(fftwf_codelet_${codelet}${suffix}), ")
  endforeach()
  set(tables "${tables}const solvtab fftwf_solvtab_${table} = {${entries}SOLVTAB_END};\n" PARENT_SCOPE)
  set(fftw_sources ${fftw_sources} PARENT_SCOPE)
endfunction()
add_codelets(dft_standard dft/scalar/codelets "" n1_2 t1_2)
add_codelets(dft_generic_simd128 dft/simd/generic-simd128 _generic_simd128
  n1fv_16 n1bv_16 n2fv_16 n2bv_16 t2fv_4 t2bv_4 t2fv_8 t2bv_8)
add_codelets(rdft_r2cf rdft/scalar/r2cf "" r2cf_2 r2cfII_2 r2cf_4 r2cfII_4 r2cf_8 r2cfII_8 hf_8)
add_codelets(rdft_r2cb rdft/scalar/r2cb "" r2cb_2 r2cbIII_2 r2cb_4 r2cbIII_4 r2cb_8 r2cbIII_8 hb_8)
add_codelets(rdft_r2r rdft/scalar/r2r "")
add_codelets(rdft_generic_simd128 rdft/simd/generic-simd128 _generic_simd128
  hc2cfdftv_2 hc2cbdftv_2)
# There is only one thread.
file(CONFIGURE OUTPUT "${made}/tables.c" CONTENT "${tables}void fftwf_make_planner_thread_safe(void) {}\n")

file(CONFIGURE OUTPUT "${made}/config.h" CONTENT [[
#define FFTW_SINGLE 1
#define HAVE_GENERIC_SIMD128 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_DECL_POSIX_MEMALIGN 1
#define HAVE_STDINT_H 1
#define HAVE_UINTPTR_T 1
#define HAVE_ABORT 1
#define HAVE_GETTIMEOFDAY 1
#define HAVE_SYS_TIME_H 1
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_PTRDIFF_T 4
#define SIZEOF_UNSIGNED_INT 4
#define SIZEOF_VOID_P 4
#define PACKAGE "fftw"
#define PACKAGE_VERSION "3"
#define VERSION "3"
#define FFTW_CC "clang"
]])

add_library(fftw STATIC ${fftw_sources} "${made}/tables.c")
target_include_directories(fftw PRIVATE "${made}" "${fftw}" SYSTEM PUBLIC "${fftw}/api")
target_compile_options(fftw PRIVATE -w)
target_compile_definitions(fftw PRIVATE _XOPEN_SOURCE=700)
set(KINEMA_FFTW fftw)
