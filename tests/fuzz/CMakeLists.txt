# sde_fuzz_target(NAME [SOURCES file...] LINKS target... SEEDS pattern...
#                 [DEPENDS target...] [RUNS count] [OPTIONS flag...])
# Builds NAME.cpp as fuzz_NAME. SEEDS are expanded when it runs, so DEPENDS may make them. RUNS is
# the length of the brief run, and OPTIONS are libFuzzer's. NAME.dict is its dictionary, if it exists.
function(sde_fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "RUNS" "SOURCES;LINKS;SEEDS;DEPENDS;OPTIONS")
  if(SDE_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp ${arg_SOURCES})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Never built: it tells clang-tidy the file's flags.
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp ${arg_SOURCES})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE ${arg_LINKS})
  sde_strict(fuzz_${name})
  if(arg_DEPENDS)
    add_dependencies(fuzz_${name} ${arg_DEPENDS})
  endif()
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/targets/${name}.ini" CONTENT
    "[target]\nseeds = ${arg_SEEDS}\nruns = ${arg_RUNS}\noptions = ${arg_OPTIONS}\n")
endfunction()

find_package(nlohmann_json REQUIRED)

file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/targets")
set(golden "${PROJECT_SOURCE_DIR}/tests/golden")

sde_fuzz_target(configuration SOURCES mutate_words.cpp LINKS sde_check sde_emit sde_report
  SEEDS "${golden}/accepted/*/" "${golden}/failing/*/" "${PROJECT_SOURCE_DIR}/samples/*/"
  RUNS 600 OPTIONS -max_len=4096 -mutate_depth=2)
sde_fuzz_target(target_file SOURCES "${PROJECT_SOURCE_DIR}/generator/cli/target_file.cpp"
  LINKS sde_check sde_emit nlohmann_json::nlohmann_json
  SEEDS "${CMAKE_CURRENT_SOURCE_DIR}/seeds/*.json")
sde_fuzz_target(report LINKS sde_diff RUNS 500
  SEEDS "${golden}/accepted/*/expected/layout.json" "${CMAKE_CURRENT_SOURCE_DIR}/seeds/*.reports"
  OPTIONS -max_len=4096)

if(TARGET sdevm_classes)
  include(Machine.cmake)
endif()
