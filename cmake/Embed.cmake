# Writes C headers into a C++ header as the one string `variable`, so that sdec needs no files of
# its own at run time. Their includes of each other are dropped: list them in the order needed.
function(sde_embed_headers output variable)
  set(text "")
  foreach(header IN LISTS ARGN)
    set(path "${PROJECT_SOURCE_DIR}/runtime/support/${header}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" contents)
    string(REGEX REPLACE "#include \"[a-z]+\\.h\"\n\n?" "" contents "${contents}")
    string(APPEND text "\n${contents}")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT
    "#pragma once\n\ninline constexpr char @variable@[] = R\"embedded(@text@)embedded\";\n")
endfunction()
