# sde_embed(OUTPUT VARIABLE FILES file... [WITHOUT regex])
# Writes the files, one after another, into a C++ header as one string, so that sdec needs no files
# of its own at run time. WITHOUT matches the lines by which they refer to each other.
function(sde_embed output variable)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "WITHOUT" "FILES")
  set(text "")
  foreach(path IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" contents)
    if(arg_WITHOUT)
      string(REGEX REPLACE "${arg_WITHOUT}" "" contents "${contents}")
    endif()
    string(APPEND text "\n${contents}")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT
    "#pragma once\n\ninline constexpr char @variable@[] = R\"embedded(@text@)embedded\";\n")
endfunction()

# For headers of runtime/support, listed in the order needed.
function(sde_embed_headers output variable)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/runtime/support/" OUTPUT_VARIABLE paths)
  sde_embed("${output}" ${variable} FILES ${paths} WITHOUT "#include \"[a-z]+\\.h\"\n\n?")
endfunction()
