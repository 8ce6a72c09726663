# The two kinds of suite: C++ unit tests under Catch2, and pytest folders that drive programs.

find_package(Catch2 QUIET)
if(TARGET Catch2::Catch2)
  add_library(sde_test_main STATIC catch_main.cpp)
  target_compile_features(sde_test_main PUBLIC cxx_std_20)
  target_include_directories(sde_test_main PUBLIC "${PROJECT_SOURCE_DIR}/tests" .)
  target_link_libraries(sde_test_main PUBLIC Catch2::Catch2)
  set_target_properties(sde_test_main PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_compile_options(sde_test_main PRIVATE -O0)
endif()

# A distribution's pytest belongs to its own Python, which need not be the first on PATH.
foreach(candidate IN ITEMS /usr/bin/python3 python3)
  if(NOT SDE_TEST_PYTHON)
    execute_process(COMMAND ${candidate} -c "import pytest"
      RESULT_VARIABLE import_failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT import_failed)
      set(SDE_TEST_PYTHON ${candidate} CACHE STRING "A Python that has pytest")
    endif()
  endif()
endforeach()

# SDE builds without the test tools, but a suite that cannot run must not look as if it passed.
function(sde_unavailable_suite name tool)
  message(STATUS "The ${name} tests need ${tool}, which was not found")
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Install ${tool} and configure again")
  set_tests_properties(${name} PROPERTIES WILL_FAIL TRUE)
endfunction()

# sde_unit_tests(NAME SOURCES file... [LINKS target...] [LABELS label...])
# Builds the program NAME_tests, and registers it as the test NAME.
function(sde_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;LABELS")
  if(TARGET sde_test_main)
    add_executable(${name}_tests ${arg_SOURCES})
    target_link_libraries(${name}_tests PRIVATE sde_test_main ${arg_LINKS})
    sde_strict(${name}_tests)
    sde_as_one_unit(${name}_tests)
    # Catch2's macros take far longer to optimise than to run.
    target_compile_options(${name}_tests PRIVATE -O1)
    set_target_properties(${name}_tests PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND ${name}_tests)
  else()
    sde_unavailable_suite(${name} Catch2)
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}")
endfunction()

# sde_python_tests(NAME [FILES test_x.py...] [LABELS label...])
# Registers FILES, or else every test_*.py directly in the current folder, as the test NAME.
function(sde_python_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;LABELS")
  if(NOT arg_FILES)
    set(arg_FILES .)
  endif()
  if(SDE_TEST_PYTHON)
    add_test(NAME ${name}
      COMMAND "${SDE_TEST_PYTHON}" -B -m pytest "--basetemp=${CMAKE_CURRENT_BINARY_DIR}/${name}.tmp"
        ${arg_FILES}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_property(TEST ${name} PROPERTY ENVIRONMENT
      "SDEC=${PROJECT_BINARY_DIR}/bin/sdec"
      "SDE_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
      "SDE_BUILD_DIR=${PROJECT_BINARY_DIR}"
      "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
  else()
    sde_unavailable_suite(${name} pytest)
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}")
endfunction()
