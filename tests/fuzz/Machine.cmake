# The targets for sdevm. They share one machine, which has its accessors' checks on.

if(SDE_FUZZ)
  # Only this tree makes the seeds. The ordinary build must configure without Python.
  find_package(Python3 REQUIRED)
  sdevm_add_machine(fuzzed_machine FILES
    model/standard.imp heap/compact.imp frames/stack.imp scheduler/round_robin.imp
    dispatch/plain.imp platform/hosted.imp loader/class_files.imp)
  target_sources(fuzzed_machine PRIVATE "${PROJECT_SOURCE_DIR}/runtime/vm/preloader/preloader.cpp")
  # The Java library is only data, so the ordinary build's will do.
  target_link_libraries(fuzzed_machine PRIVATE "${SDEVM_CLASSES}")
  target_include_directories(fuzzed_machine PRIVATE "${PROJECT_SOURCE_DIR}/impls/platform")
else()
  add_library(fuzzed_machine ALIAS sdevm_machine)
endif()

find_package(Java 17 COMPONENTS Development REQUIRED)
set(java_seeds "${CMAKE_CURRENT_BINARY_DIR}/java")
file(GLOB seed_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/vm/rules/*.txt" seeds/*.java)
add_custom_command(
  OUTPUT "${java_seeds}/stored.jar"
  COMMAND "${CMAKE_COMMAND}" -E env
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/vm"
    "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/java_seeds.py"
    "${Java_JAVAC_EXECUTABLE}" "${java_seeds}"
  DEPENDS java_seeds.py ${seed_sources}
  COMMENT "Making the seeds of classes and jars"
  VERBATIM)
add_custom_target(java_seeds DEPENDS "${java_seeds}/stored.jar")

sde_fuzz_target(class_file SOURCES check_heap.cpp mutate_class.cpp
  LINKS fuzzed_machine sdevm_class_path
  SEEDS "${java_seeds}/*.class" DEPENDS java_seeds RUNS 800 OPTIONS -max_len=12000 -mutate_depth=3)
target_compile_definitions(fuzz_class_file PRIVATE "SEED_CLASSES=\"${java_seeds}\"")
sde_fuzz_target(image LINKS fuzzed_machine RUNS 200 OPTIONS -max_len=64)
sde_fuzz_target(jar LINKS sdevm_class_path
  SEEDS "${java_seeds}/*.jar" "${java_seeds}/*.MF" DEPENDS java_seeds RUNS 500)
