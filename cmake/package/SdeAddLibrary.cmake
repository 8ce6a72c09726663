# sde_add_library(NAME FILES file... [TARGET target] [LAYOUT policy] [IMPORT_DIRS folder...]
#                 [BASELINE report] [GDB])
#
# A static library that holds the `source` files of one configuration, and gives whatever links
# with it the headers that sdec generates at build time.

cmake_policy(VERSION 3.21)

include("${CMAKE_CURRENT_LIST_DIR}/SdeChoose.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SdeExecutable.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SdeSources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SdeTarget.cmake")

function(sde_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "GDB" "TARGET;LAYOUT;BASELINE" "FILES;IMPORT_DIRS")
  list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES IMPORT_DIRS)
  if(NOT arg_FILES OR DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: sde_add_library(NAME FILES file... [TARGET target] "
      "[LAYOUT compact|c|packed] [IMPORT_DIRS folder...] [BASELINE report] [GDB])")
  endif()
  _sde_make_absolute(arg_FILES)
  _sde_make_absolute(arg_IMPORT_DIRS)
  _sde_choose_target(target "${arg_TARGET}")

  set(inputs ${arg_FILES})
  if(IS_ABSOLUTE "${target}")
    list(APPEND inputs "${target}")
  endif()
  set(arguments ${arg_FILES} --target "${target}")
  if(DEFINED arg_LAYOUT)
    list(APPEND arguments --layout "${arg_LAYOUT}")
  endif()
  foreach(folder IN LISTS arg_IMPORT_DIRS)
    list(APPEND arguments -I "${folder}")
  endforeach()

  if(DEFINED arg_BASELINE)
    _sde_make_absolute(arg_BASELINE)
    _sde_add_baseline_target(${name}_baseline "${arg_BASELINE}" "${arguments}")
    list(APPEND arguments --baseline "${arg_BASELINE}")
  endif()
  if(arg_GDB)
    list(APPEND arguments --gdb)
  endif()

  set(header_dir "${CMAKE_CURRENT_BINARY_DIR}/${name}.sde")
  _sde_add_header_target(${name}_headers "${header_dir}" "${arguments}" "${inputs}")

  add_library(${name} STATIC)
  add_dependencies(${name} ${name}_headers)
  target_include_directories(${name} BEFORE PUBLIC "$<BUILD_INTERFACE:${header_dir}>")
  foreach(file IN LISTS arg_FILES)
    cmake_path(GET file PARENT_PATH folder)
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  endforeach()
  _sde_add_sources(${name} "${arg_FILES}")
endfunction()

function(_sde_make_absolute list_name)
  set(paths "")
  foreach(path IN LISTS ${list_name})
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    list(APPEND paths "${path}")
  endforeach()
  list(REMOVE_DUPLICATES paths)
  set(${list_name} "${paths}" PARENT_SCOPE)
endfunction()

# Only sdec knows the headers' names, so the rule's output is a stamp. Ninja reads every file's time
# before it starts, and rereads only those of declared outputs. Hence the digest: every header
# includes it and it changes whenever one of them does, so their users are rebuilt in the same run.
function(_sde_add_header_target header_target header_dir arguments inputs)
  _sde_find_sdec(sdec)
  _sde_discard_other_configuration("${header_dir}" "${arguments}")
  cmake_path(GET header_dir FILENAME folder)
  add_custom_command(
    OUTPUT "${header_dir}/sde.stamp"
    BYPRODUCTS "${header_dir}/sde_digest.h"
    COMMAND "${sdec}" generate ${arguments} -o ${folder} --depfile ${folder}/sde.d --cmake
    COMMAND "${CMAKE_COMMAND}" -Dfolder=${folder} "-Dgenerator=${CMAKE_GENERATOR}"
      -Dheader_target=${header_target}
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SdeWatchHeaders.cmake"
    DEPENDS "${sdec}" ${inputs}
    DEPFILE "${header_dir}/sde.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    COMMENT "Generating SDE headers in ${folder}"
    VERBATIM)
  add_custom_target(${header_target} DEPENDS "${header_dir}/sde.stamp")
endfunction()

# The report is first written elsewhere, so that a faulty specification leaves the baseline whole.
function(_sde_add_baseline_target baseline_target baseline arguments)
  _sde_find_sdec(sdec)
  add_custom_target(${baseline_target}
    COMMAND "${sdec}" layout ${arguments} --format json > ${baseline_target}.json
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${baseline_target}.json "${baseline}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    COMMENT "Writing the baseline ${baseline}"
    VERBATIM)
endfunction()

# sdec deletes nothing, and the header of a module that has left must not go on compiling.
function(_sde_discard_other_configuration header_dir arguments)
  set(record "${header_dir}/sde.arguments")
  set(previous "")
  if(EXISTS "${record}")
    file(READ "${record}" previous)
  endif()
  if(NOT previous STREQUAL arguments)
    file(REMOVE_RECURSE "${header_dir}")
    file(WRITE "${record}" "${arguments}")
  endif()
endfunction()
