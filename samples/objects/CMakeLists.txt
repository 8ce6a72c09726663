cmake_minimum_required(VERSION 3.21)
project(objects C)

find_package(sde REQUIRED)

# The two programs differ only in their .imp file.
foreach(program IN ITEMS objects objects_16_bits)
  sde_add_library(${program}_types FILES objects.idl ${program}.imp)
  add_executable(${program} heap.c interpreter.c main.c script.c values.c)
  target_link_libraries(${program} PRIVATE ${program}_types)
endforeach()
