cmake_minimum_required(VERSION 3.21)
project(sde VERSION 0.1.0 LANGUAGES C CXX)

option(SDE_BUILD_TESTS "Build SDE's tests" ${PROJECT_IS_TOP_LEVEL})
option(SDE_WARNINGS_AS_ERRORS "Fail the build of SDE on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Components.cmake)

add_subdirectory(generator)

if(SDE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
