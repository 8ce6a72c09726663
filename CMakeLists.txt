cmake_minimum_required(VERSION 3.21)
project(sde VERSION 0.1.0 LANGUAGES NONE)

include(cmake/package/SdeAddLibrary.cmake)
include(runtime/vm/Machine.cmake)

# In another project's cross build, an sdec compiled here could not run. That project supplies one,
# and then needs neither ANTLR nor a C++ compiler.
if(NOT PROJECT_IS_TOP_LEVEL AND (CMAKE_CROSSCOMPILING OR SDE_EXECUTABLE))
  return()
endif()

enable_language(C CXX)

option(SDE_BUILD_TESTS "Build SDE's tests" ${PROJECT_IS_TOP_LEVEL})
option(SDE_BUILD_VM "Build sdevm, which needs javac and minizip" ${PROJECT_IS_TOP_LEVEL})
option(SDE_INSTALL "Install sdec and its CMake package" ${PROJECT_IS_TOP_LEVEL})
option(SDE_WARNINGS_AS_ERRORS "Fail the build of SDE on a compiler warning" OFF)
option(SDE_FUZZ "Build the fuzz targets, with clang, in place of the tests" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Components.cmake)
if(SDE_FUZZ)
  include(cmake/Fuzzing.cmake)
endif()

add_subdirectory(generator)

if(TARGET sdec)
  include(cmake/Package.cmake)
endif()

if(SDE_BUILD_VM AND TARGET sdec)
  add_subdirectory(runtime/vm)
endif()

if(SDE_FUZZ)
  add_subdirectory(tests/fuzz)
elseif(SDE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
