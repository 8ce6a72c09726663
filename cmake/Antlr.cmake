# Generates the lexer and parser from the grammar, as the library sde_grammar.

find_program(SDE_ANTLR_TOOL NAMES antlr4 antlr REQUIRED)
# The runtime's own CMake package needs libuuid's headers, which nothing here uses.
find_path(SDE_ANTLR_INCLUDE_DIR antlr4-runtime.h PATH_SUFFIXES antlr4-runtime REQUIRED)
# The static library halves the start-up time of sdec.
find_library(SDE_ANTLR_LIBRARY NAMES libantlr4-runtime.a antlr4-runtime REQUIRED)
find_package(Threads REQUIRED)

# Version 4.10 changed the tables that the tool writes and the runtime reads.
function(sde_check_antlr_pair)
  execute_process(COMMAND "${SDE_ANTLR_TOOL}" OUTPUT_VARIABLE banner ERROR_VARIABLE banner)
  if(NOT banner MATCHES "Version (4\\.[0-9]+)")
    message(FATAL_ERROR "${SDE_ANTLR_TOOL} does not run as ANTLR 4:\n${banner}")
  endif()
  set(tool "${CMAKE_MATCH_1}")
  set(new_runtime "${SDE_ANTLR_INCLUDE_DIR}/atn/SerializedATNView.h")
  if((tool VERSION_LESS 4.10 AND EXISTS "${new_runtime}") OR
     (tool VERSION_GREATER_EQUAL 4.10 AND NOT EXISTS "${new_runtime}"))
    message(FATAL_ERROR
      "The ANTLR tool ${tool} (${SDE_ANTLR_TOOL}) cannot work with the runtime in "
      "${SDE_ANTLR_INCLUDE_DIR}: both must be older than 4.10, or both 4.10 or newer. "
      "Set SDE_ANTLR_TOOL to a tool that matches the runtime.")
  endif()
endfunction()
sde_check_antlr_pair()

set(grammar_output "${PROJECT_BINARY_DIR}/grammar")
add_custom_command(
  OUTPUT "${grammar_output}/SdeLexer.cpp" "${grammar_output}/SdeLexer.h"
         "${grammar_output}/SdeParser.cpp" "${grammar_output}/SdeParser.h"
  COMMAND "${SDE_ANTLR_TOOL}" -Dlanguage=Cpp -Werror -no-listener -no-visitor
          -package sde_grammar -o "${grammar_output}" Sde.g4
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/grammar"
  DEPENDS "${PROJECT_SOURCE_DIR}/grammar/Sde.g4"
  COMMENT "Generating the parser"
  VERBATIM)

add_library(sde_grammar STATIC "${grammar_output}/SdeLexer.cpp" "${grammar_output}/SdeParser.cpp")
sde_as_one_unit(sde_grammar)
target_compile_features(sde_grammar PUBLIC cxx_std_20)
target_compile_options(sde_grammar PRIVATE -fno-char8_t -w)
target_include_directories(sde_grammar SYSTEM PUBLIC "${grammar_output}" "${SDE_ANTLR_INCLUDE_DIR}")
target_link_libraries(sde_grammar PUBLIC "${SDE_ANTLR_LIBRARY}" Threads::Threads)
