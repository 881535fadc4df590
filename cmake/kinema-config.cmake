include("${CMAKE_CURRENT_LIST_DIR}/system.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/kinema-dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/kinema-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/kinema-add-demo.cmake")
