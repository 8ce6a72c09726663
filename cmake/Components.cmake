# How SDE's own C++ is compiled.

function(sde_strict target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wno-missing-field-initializers
    $<$<BOOL:${SDE_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# Most of the time of the compiler and of clang-tidy goes to library headers, which this reads once
# for the whole target. No two of its files may then give one private name to different things.
function(sde_as_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# One folder of generator/ as the library sde_NAME. LINKS names only folders that come before it.
function(sde_component name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  add_library(sde_${name} STATIC ${arg_SOURCES})
  target_include_directories(sde_${name} PUBLIC "${PROJECT_SOURCE_DIR}/generator")
  target_link_libraries(sde_${name} PUBLIC ${arg_LINKS})
  sde_strict(sde_${name})
  sde_as_one_unit(sde_${name})
endfunction()
