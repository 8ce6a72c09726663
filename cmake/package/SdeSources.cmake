# The `source "x.c";` lines of .imp files, which CMake must know before sdec can run.

function(_sde_add_sources library files)
  set(index 0)
  foreach(file IN LISTS files)
    if(file MATCHES "\\.imp$")
      _sde_read_sources(sources "${file}")
      foreach(source IN LISTS sources)
        _sde_add_source(${library} "${source}" sde_prefix_${index}.h)
      endforeach()
    endif()
    math(EXPR index "${index} + 1")
  endforeach()
  get_property(any_source TARGET ${library} PROPERTY SOURCES)
  if(NOT any_source)
    _sde_add_placeholder_source(${library})
  endif()
endfunction()

function(_sde_read_sources result imp)
  if(NOT EXISTS "${imp}")
    message(FATAL_ERROR "Cannot find '${imp}'. An .imp file must exist when CMake runs.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${imp}")
  cmake_path(GET imp PARENT_PATH folder)
  file(READ "${imp}" text)

  # These characters would split or join the items of a CMake list.
  string(REGEX REPLACE "[][;\\]" "?" text "${text}")
  set(line_comment "//[^\r\n]*")
  set(block_comment "/\\*[^*]*\\*+([^*/][^*]*\\*+)*/")
  set(character "'[^'\n]+'")
  set(string "\"[^\"\n]*\"")
  set(word "[A-Za-z0-9_]+")
  string(REGEX MATCHALL "${line_comment}|${block_comment}|${character}|${string}|${word}"
    tokens "${text}")
  list(FILTER tokens EXCLUDE REGEX "^/")

  set(sources "")
  set(previous "")
  foreach(token IN LISTS tokens)
    if(previous STREQUAL "source" AND token MATCHES "^\"(.+)\"$")
      cmake_path(ABSOLUTE_PATH CMAKE_MATCH_1 BASE_DIRECTORY "${folder}" NORMALIZE
        OUTPUT_VARIABLE source)
      list(APPEND sources "${source}")
    endif()
    set(previous "${token}")
  endforeach()
  set(${result} "${sources}" PARENT_SCOPE)
endfunction()

function(_sde_add_source library source prefix_header)
  _sde_language_of(language "${source}")
  if(CMAKE_${language}_COMPILER_ID STREQUAL "MSVC"
      OR CMAKE_${language}_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
    set(force_include "/FI${prefix_header}")
  else()
    set(force_include "-include$<SEMICOLON>${prefix_header}")
  endif()
  target_sources(${library} PRIVATE "${source}")
  # A source's options hold for every target of the directory, and another library may compile the
  # same file for another configuration.
  set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS
    "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,${library}>:${force_include}>")
endfunction()

# CMake would silently leave out a file whose language is not enabled.
function(_sde_language_of result source)
  cmake_path(GET source EXTENSION LAST_ONLY extension)
  string(REGEX REPLACE "^\\." "" extension "${extension}")
  foreach(language IN ITEMS C CXX)
    if(extension IN_LIST CMAKE_${language}_SOURCE_FILE_EXTENSIONS)
      set(${result} ${language} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "Cannot compile the source '${source}'. "
    "It must be C or C++, and project() must enable its language.")
endfunction()

# With a source of its own the library stays an ordinary static one, so the commands that a project
# applies to it work for every choice of .imp files.
function(_sde_add_placeholder_source library)
  if(CMAKE_C_COMPILER_LOADED)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${library}_placeholder.c")
  else()
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${library}_placeholder.cpp")
  endif()
  file(CONFIGURE OUTPUT "${source}" CONTENT "typedef int sde_placeholder;\n")
  target_sources(${library} PRIVATE "${source}")
endfunction()
