# The files of project/ are compiled into sdec as text.
set(project_files "")
foreach(name IN ITEMS numbers.idl numbers_array.imp numbers_array.c main.c CMakeLists.txt Makefile
    meson.build)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "project/${name}")
  file(READ "project/${name}" text)
  string(APPEND project_files "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(CONFIGURE OUTPUT project_files.inc CONTENT "@project_files@" @ONLY)

sde_component(init SOURCES init.cpp)
target_include_directories(sde_init PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
