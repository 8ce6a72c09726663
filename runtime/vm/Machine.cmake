# sdevm_add_machine(NAME FILES implementation...)
#
# The static library NAME: a Java machine behind sdevm.h. FILES are its configuration, one .imp for
# each module; a relative path that is not in the current folder is under impls/. It needs
# sde_add_library, and can be included by another project, a cross build too.

function(sdevm_add_machine name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES")
  set(core "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  cmake_path(SET root NORMALIZE "${core}/../..")
  file(GLOB files CONFIGURE_DEPENDS "${root}specs/*.idl")
  foreach(file IN LISTS arg_FILES)
    if(NOT IS_ABSOLUTE "${file}" AND NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
      set(file "${root}impls/${file}")
    endif()
    list(APPEND files "${file}")
  endforeach()
  sde_add_library(${name} FILES ${files})

  file(GLOB running CONFIGURE_DEPENDS
    "${core}/core/*.cpp" "${core}/interpreter/*.cpp" "${core}/natives/*.cpp" "${core}/api/*.cpp")
  file(GLOB loading CONFIGURE_DEPENDS "${core}/loader/*.cpp")
  target_sources(${name} PRIVATE ${running} ${loading})
  target_include_directories(${name} PUBLIC "${core}" "${core}/include")
  target_compile_features(${name} PRIVATE cxx_std_20)
  # Two units, so that the linker can leave the loader out whole.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  set_source_files_properties(${running} PROPERTIES UNITY_GROUP running)
  set_source_files_properties(${loading} PROPERTIES UNITY_GROUP loading)

  # The heap's bytes change their type all the time, and Java's arithmetic rounds at every step.
  target_compile_options(${name} PRIVATE
    -fno-exceptions -fno-rtti -fno-strict-aliasing -ffp-contract=off -fno-math-errno
    -ffunction-sections -fdata-sections)
  # Otherwise GCC merges the interpreter's jumps into one, which no processor predicts well.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${name} PRIVATE
      "$<$<NOT:$<CONFIG:MinSizeRel>>:-fno-gcse;-fno-crossjumping;-fno-tree-slp-vectorize>")
  endif()
endfunction()
