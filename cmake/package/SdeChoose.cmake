# sde_choose(VARIABLE SPECS file... FROM folder... MINIMIZE|MAXIMIZE expression [LIMITS limit...]
#            [TARGET target] [LAYOUT policy] [IMPORT_DIRS folder...])
#
# Sets VARIABLE to the files of the best combination, for sde_add_library.

function(sde_choose variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MINIMIZE;MAXIMIZE;TARGET;LAYOUT"
    "SPECS;FROM;LIMITS;IMPORT_DIRS")
  list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES LIMITS IMPORT_DIRS)
  if(NOT arg_SPECS OR NOT arg_FROM OR DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: sde_choose(VARIABLE SPECS file... FROM folder... "
      "MINIMIZE|MAXIMIZE expression [LIMITS limit...] [TARGET target] [LAYOUT compact|c|packed] "
      "[IMPORT_DIRS folder...])")
  endif()
  _sde_find_built_sdec(sdec)
  _sde_make_absolute(arg_SPECS)
  _sde_make_absolute(arg_FROM)
  _sde_make_absolute(arg_IMPORT_DIRS)
  _sde_choose_target(target "${arg_TARGET}")

  set(arguments ${arg_SPECS} --target "${target}")
  foreach(keyword IN ITEMS MINIMIZE MAXIMIZE LAYOUT)
    string(TOLOWER ${keyword} option)
    _sde_add_each(arguments --${option}= ${arg_${keyword}})
  endforeach()
  _sde_add_each(arguments --from= ${arg_FROM})
  _sde_add_each(arguments --limit= ${arg_LIMITS})
  _sde_add_each(arguments -I ${arg_IMPORT_DIRS})
  execute_process(COMMAND "${sdec}" choose ${arguments} --runners-up 0 --format files
    OUTPUT_VARIABLE files ERROR_VARIABLE remarks RESULT_VARIABLE failed
    OUTPUT_STRIP_TRAILING_WHITESPACE)
  # CMake would refill lines that are not indented, and so move the carets.
  string(REPLACE "\n" "\n " indented " ${remarks}")
  if(failed)
    message(FATAL_ERROR "sdec could not choose ${variable}:\n${indented}")
  elseif(remarks)
    message(WARNING "${indented}")
  endif()
  string(REPLACE "\n" ";" files "${files}")
  set(${variable} "${files}" PARENT_SCOPE)

  set(inputs "${sdec}" ${files})
  if(IS_ABSOLUTE "${target}")
    list(APPEND inputs "${target}")
  endif()
  _sde_choose_again_after_changes("${inputs}" "${arg_FROM}" "${arg_IMPORT_DIRS}")
  list(FILTER files EXCLUDE REGEX "\\.idl$")
  list(TRANSFORM files REPLACE "^.*/" "")
  list(JOIN files " " names)
  message(STATUS "SDE chose ${variable}: ${names}")
endfunction()

function(_sde_add_each list_name option)
  list(TRANSFORM ARGN PREPEND "${option}" OUTPUT_VARIABLE added)
  set(${list_name} ${${list_name}} ${added} PARENT_SCOPE)
endfunction()

# The choice decides which sources are compiled, so it is made before anything can be built.
function(_sde_find_built_sdec result)
  _sde_find_sdec(sdec)
  if(NOT SDE_EXECUTABLE)
    get_target_property(is_imported sde::sdec IMPORTED)
    if(NOT is_imported)
      message(FATAL_ERROR "sde_choose runs sdec while CMake configures, before this build has "
        "compiled it. Use find_package(sde), or set SDE_EXECUTABLE.")
    endif()
    get_target_property(sdec sde::sdec LOCATION)
  endif()
  set(${result} "${sdec}" PARENT_SCOPE)
endfunction()

# A file that was passed over may win once it changes, and so may a new one.
function(_sde_choose_again_after_changes inputs offered import_dirs)
  foreach(file IN LISTS inputs)
    if(file MATCHES "^(.*)/[^/]*\\.idl$")
      list(APPEND import_dirs "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES import_dirs)
  foreach(folder IN LISTS import_dirs)
    file(GLOB found "${folder}/[!.]*.idl")
    list(APPEND inputs ${found})
  endforeach()
  foreach(path IN LISTS offered)
    if(IS_DIRECTORY "${path}")
      file(GLOB_RECURSE path FOLLOW_SYMLINKS CONFIGURE_DEPENDS
        "${path}/[!.]*.imp" "${path}/[!.]*.idl")
    endif()
    list(APPEND inputs ${path})
  endforeach()
  list(REMOVE_DUPLICATES inputs)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
endfunction()
