cmake_minimum_required(VERSION 3.21)
project(app C)

find_package(sde REQUIRED)

# Generates the headers, and compiles the `source` files that the .imp names.
sde_add_library(numbers FILES numbers.idl numbers_array.imp)

add_executable(app main.c)
target_link_libraries(app PRIVATE numbers)
