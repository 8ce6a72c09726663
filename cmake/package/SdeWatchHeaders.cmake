# A script that runs after sdec, with `folder`, `generator` and `header_target` set. It lists the
# headers among the stamp's prerequisites, so that sdec runs again when one of them is deleted.

file(GLOB headers RELATIVE "${CMAKE_CURRENT_BINARY_DIR}" "${folder}/*.h")
if(generator MATCHES "Ninja")
  # Ninja restores a byproduct unasked, and would take this one for a cycle.
  list(REMOVE_ITEM headers "${folder}/sde_digest.h")
elseif(generator MATCHES "Makefiles")
  # CMake adds each new depfile to this record and never drops a line. A prerequisite that is gone
  # for good would then run sdec in every build.
  file(REMOVE "CMakeFiles/${header_target}.dir/compiler_depend.internal")
endif()
list(JOIN headers " " prerequisites)
file(APPEND "${folder}/sde.d" "${folder}/sde.stamp: ${prerequisites}\n")
file(TOUCH "${folder}/sde.stamp")
