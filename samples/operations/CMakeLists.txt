cmake_minimum_required(VERSION 3.21)
project(operations C)

find_package(sde REQUIRED)

foreach(bits IN ITEMS 16 32)
  sde_add_library(arithmetic_${bits} FILES operations.idl operation_${bits}_bits.imp)
  add_executable(operations_${bits} main.c)
  target_link_libraries(operations_${bits} PRIVATE arithmetic_${bits})
endforeach()
