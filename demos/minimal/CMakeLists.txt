# These use nothing of kinema. They become bin/minimal/NAME.
find_package(OpenGL REQUIRED)
foreach(name bounce orbit pendulum)
  add_executable(minimal-${name} ${name}.c $<$<TARGET_EXISTS:kinema-resources>:$<TARGET_OBJECTS:kinema-resources>>)
  target_link_libraries(minimal-${name} PRIVATE kinema::glut OpenGL::GL m)
  set_target_properties(minimal-${name} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/minimal")
endforeach()
