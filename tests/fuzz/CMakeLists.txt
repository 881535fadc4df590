add_compile_definitions(_XOPEN_SOURCE=700)

# Without libFuzzer they are only compiled, for the warnings and the linter.
foreach(name number scene table flags png)
  if(KINEMA_FUZZ)
    add_executable(fuzz-${name} ${name}.c)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    kinema_borrow_demo(fuzz-${name} newton)
  else()
    add_library(fuzz-${name} OBJECT ${name}.c)
    target_link_libraries(fuzz-${name} PRIVATE kinema::kinema)
  endif()
endforeach()
