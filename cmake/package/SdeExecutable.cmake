# Which sdec the build runs.

# Sets `result` to a path or to the name of a target: COMMAND and DEPENDS take either.
function(_sde_find_sdec result)
  if(SDE_EXECUTABLE)
    if(NOT IS_ABSOLUTE "${SDE_EXECUTABLE}" OR NOT EXISTS "${SDE_EXECUTABLE}")
      message(FATAL_ERROR
        "SDE_EXECUTABLE must be the absolute path of an existing sdec, not '${SDE_EXECUTABLE}'.")
    endif()
    set(${result} "${SDE_EXECUTABLE}" PARENT_SCOPE)
  elseif(CMAKE_CROSSCOMPILING)
    _sde_require_sdec_for_this_machine()
    set(${result} "$<TARGET_FILE:sde::sdec>" PARENT_SCOPE)
  elseif(TARGET sde::sdec)
    set(${result} sde::sdec PARENT_SCOPE)
  else()
    message(FATAL_ERROR "Call find_package(sde) in this directory or in one above it.")
  endif()
endfunction()

# A cross build may find the package in the target's root, where sdec is the target's own.
function(_sde_require_sdec_for_this_machine)
  set(runs_on "")
  if(TARGET sde::sdec)
    get_target_property(runs_on sde::sdec SDE_RUNS_ON)
  endif()
  if(runs_on STREQUAL "${CMAKE_HOST_SYSTEM_NAME}-${CMAKE_HOST_SYSTEM_PROCESSOR}")
    return()
  endif()
  if(runs_on)
    set(reason "the sdec in '${sde_DIR}' is for ${runs_on}")
  else()
    set(reason "an sdec compiled in this build would be for the target")
  endif()
  message(FATAL_ERROR "This is a cross build, and ${reason}. "
    "Set SDE_EXECUTABLE to the path of an sdec that runs on this machine.")
endfunction()
