cmake_minimum_required(VERSION 3.21)
project(process C)

find_package(sde REQUIRED)
find_package(Threads REQUIRED)

foreach(name IN ITEMS x y)
  sde_add_library(tasks_${name} FILES process.idl process_${name}.imp)
  add_executable(process_${name} main.c)
  target_link_libraries(process_${name} PRIVATE tasks_${name})
endforeach()

target_compile_definitions(tasks_y PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(tasks_y PRIVATE Threads::Threads)
