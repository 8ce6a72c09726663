# Optional: without elfutils there is no target sde_import, and sdec lacks only that command.
option(SDE_WITH_LIBDW "Build 'sdec import' if elfutils' libdw is found" ON)
if(NOT SDE_WITH_LIBDW)
  return()
endif()

find_path(SDE_LIBDW_INCLUDE_DIR elfutils/libdwfl.h)
find_library(SDE_LIBDW_LIBRARY dw)
find_library(SDE_LIBELF_LIBRARY elf)
if(NOT SDE_LIBDW_INCLUDE_DIR OR NOT SDE_LIBDW_LIBRARY OR NOT SDE_LIBELF_LIBRARY)
  message(STATUS "elfutils' libdw was not found, so sdec will lack its import command")
  return()
endif()

sde_component(import
  SOURCES
    c_names.cpp
    describe.cpp
    die.cpp
    fit.cpp
    import.cpp
    machine.cpp
    object_file.cpp
    plan.cpp
    pointers.cpp
    print.cpp
    read_types.cpp
    translate.cpp
    type_table.cpp
  LINKS sde_layout)
target_include_directories(sde_import SYSTEM PRIVATE "${SDE_LIBDW_INCLUDE_DIR}")
target_link_libraries(sde_import PRIVATE "${SDE_LIBDW_LIBRARY}" "${SDE_LIBELF_LIBRARY}")
