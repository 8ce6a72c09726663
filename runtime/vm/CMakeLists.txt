# The Java library, the sdevm command, and a machine for each configuration that users get.

include(Machine.cmake)
include(GNUInstallDirs)

find_package(Java 17 COMPONENTS Development QUIET)
find_package(ZLIB QUIET)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip)
if(NOT Java_FOUND OR NOT ZLIB_FOUND OR NOT MINIZIP_INCLUDE_DIR OR NOT MINIZIP_LIBRARY)
  message(STATUS "sdevm is not built: it needs a JDK of version 17 or later, zlib and minizip")
  return()
endif()

set(library "${PROJECT_SOURCE_DIR}/runtime/library")
file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS "${library}/*.java")
add_custom_command(
  OUTPUT library_classes.cpp
  COMMAND "${CMAKE_COMMAND}" -E rm -rf classes
  COMMAND "${Java_JAVAC_EXECUTABLE}" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8
    --patch-module "java.base=${library}" -XDstringConcat=inline -g:source,lines -d classes
    ${java_sources}
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedClasses.cmake"
  DEPENDS ${java_sources} EmbedClasses.cmake
  COMMENT "Compiling the Java library"
  VERBATIM)
add_library(sdevm_classes STATIC library_classes.cpp)
target_include_directories(sdevm_classes PUBLIC "${PROJECT_SOURCE_DIR}/impls/platform")
target_compile_features(sdevm_classes PUBLIC cxx_std_20)

# What real-time programs are compiled against. Every machine has these classes built in.
set(realtime_jar "${PROJECT_BINARY_DIR}/lib/sde-realtime.jar")
add_custom_command(
  OUTPUT "${realtime_jar}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/lib"
  COMMAND "${CMAKE_COMMAND}" -E chdir classes "${CMAKE_COMMAND}" -E tar cf "${realtime_jar}"
    --format=zip "--mtime=2000-01-01 00:00:00" javax/realtime
  DEPENDS sdevm_classes
  VERBATIM)
add_custom_target(sdevm_realtime_jar ALL DEPENDS "${realtime_jar}")

# It sees only sdevm.h and the pre-loader's header, so every configuration shares it.
add_library(sdevm_class_path STATIC host/class_path.cpp host/files.cpp host/jar.cpp)
target_include_directories(sdevm_class_path PUBLIC . include "${MINIZIP_INCLUDE_DIR}")
target_link_libraries(sdevm_class_path PUBLIC "${MINIZIP_LIBRARY}" ZLIB::ZLIB)
add_library(sdevm_scratchpad_tools STATIC
  host/partitions.cpp host/recording.cpp host/replay.cpp host/scratchpad.cpp)
target_include_directories(sdevm_scratchpad_tools PRIVATE . include "${PROJECT_SOURCE_DIR}/impls")
target_link_libraries(sdevm_scratchpad_tools PRIVATE ZLIB::ZLIB)
add_library(sdevm_command OBJECT host/main.cpp host/main_class.cpp host/options.cpp)
target_link_libraries(sdevm_command PUBLIC sdevm_class_path sdevm_scratchpad_tools)
target_compile_definitions(sdevm_command PRIVATE SDEVM_VERSION="${PROJECT_VERSION}")
foreach(target IN ITEMS sdevm_class_path sdevm_scratchpad_tools sdevm_command)
  sde_strict(${target})
  sde_as_one_unit(${target})
endforeach()

# For clang-tidy, which reads them.
add_custom_target(sdevm_headers)

# sdevm_add_hosted(NAME implementation...): the library NAME_machine, and the command NAME.
function(sdevm_add_hosted name)
  sdevm_add_machine(${name}_machine FILES ${ARGN} platform/hosted.imp loader/class_files.imp)
  set(preloader "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/preloader/preloader.cpp")
  target_sources(${name}_machine PRIVATE "${preloader}")
  target_link_libraries(${name}_machine PRIVATE sdevm_classes)
  sde_strict(${name}_machine)
  add_dependencies(sdevm_headers ${name}_machine_headers)
  target_compile_options(${name}_machine PRIVATE $<$<CONFIG:Release>:-O2>)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE sdevm_command ${name}_machine)
  # Loading the C++ library would take longer than a short program does.
  target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endfunction()

add_custom_target(sdevm_all)
add_dependencies(sdevm_all sdevm_realtime_jar)

function(sdevm_offer name)
  sdevm_add_hosted(${name} ${ARGN})
  add_dependencies(sdevm_all ${name})
  set_property(GLOBAL APPEND PROPERTY SDEVM_OFFERED ${name})
  if(SDE_INSTALL)
    install(TARGETS ${name})
  endif()
endfunction()

sdevm_offer(sdevm
  model/standard.imp heap/compact.imp frames/stack.imp scheduler/round_robin.imp
  dispatch/paired.imp)
sdevm_offer(sdevm-sweep
  model/standard.imp heap/sweep.imp frames/stack.imp scheduler/round_robin.imp
  dispatch/paired.imp)
sdevm_offer(sdevm-counting
  model/standard.imp heap/counting.imp frames/stack.imp scheduler/round_robin.imp
  dispatch/paired.imp)
sdevm_offer(sdevm-realtime
  model/standard.imp heap/incremental.imp frames/stack.imp scheduler/priority.imp
  dispatch/paired.imp)
sdevm_offer(sdevm-tiny
  model/tiny.imp heap/compact.imp frames/stack.imp scheduler/round_robin.imp
  dispatch/plain.imp)
sdevm_offer(sdevm-scratchpad
  model/standard.imp heap/compact.imp frames/scratchpad.imp scheduler/round_robin.imp
  dispatch/paired.imp)

include(Package.cmake)

if(SDE_BUILD_TESTS)
  # Never built: it tells clang-tidy the flags of the modules that only firmware has.
  sdevm_add_machine(sdevm_bare FILES model/standard.imp heap/compact.imp frames/stack.imp
    scheduler/round_robin.imp dispatch/plain.imp platform/bare.imp platform/exact_math.imp
    loader/image_only.imp)
  set_target_properties(sdevm_bare PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(sdevm_headers sdevm_bare_headers)

  sdevm_add_hosted(sdevm-sanitized
    model/standard.imp heap/compact.imp frames/stack.imp scheduler/round_robin.imp
    dispatch/plain.imp)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(sdevm-sanitized_machine PRIVATE -Og -g1 -UNDEBUG ${sanitizers})
  target_link_options(sdevm-sanitized_machine INTERFACE ${sanitizers})
  set_target_properties(sdevm-sanitized PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/vm")
endif()
