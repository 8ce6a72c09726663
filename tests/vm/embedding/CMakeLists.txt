# One host, linked with each configuration. test_embedding.py runs them.

find_package(Threads REQUIRED)

add_library(embedding_host OBJECT host.c functions.c shortages.c)
target_include_directories(embedding_host PRIVATE "${PROJECT_SOURCE_DIR}/runtime/vm/include")
target_compile_options(embedding_host PRIVATE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${SDE_WARNINGS_AS_ERRORS}>:-Werror>)

get_property(machines GLOBAL PROPERTY SDEVM_OFFERED)
foreach(name IN LISTS machines ITEMS sdevm-sanitized)
  add_executable(${name}_host)
  target_link_libraries(${name}_host PRIVATE embedding_host ${name}_machine Threads::Threads)
  set_target_properties(${name}_host PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
