# kinema_add_demo(NAME file.c ...) makes the program NAME from files of which one defines kn_demo.
function(kinema_add_demo name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE kinema::kinema)
endfunction()
