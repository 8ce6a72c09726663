cmake_minimum_required(VERSION 3.21)
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "Build type")
project(board C CXX ASM)

if(NOT CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "This is firmware: configure a new folder with --toolchain toolchain.cmake")
endif()

set(SDE_SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE PATH "SDE's source tree")
set(SDE_BUILD_DIR "${SDE_SOURCE_DIR}/build" CACHE PATH "Its build for this machine")
set(SDE_EXECUTABLE "${SDE_BUILD_DIR}/bin/sdec")
add_subdirectory("${SDE_SOURCE_DIR}" sde)
include("${SDE_SOURCE_DIR}/runtime/vm/Machine.cmake")

find_package(Java 17 REQUIRED COMPONENTS Development)
set(realtime_jar "${SDE_BUILD_DIR}/lib/sde-realtime.jar")
file(GLOB java_sources CONFIGURE_DEPENDS java/*.java)
# Tuning is kept out of the folder that images are made from.
add_custom_command(
  OUTPUT Tuning.class
  COMMAND "${CMAKE_COMMAND}" -E rm -rf classes
  COMMAND "${Java_JAVAC_EXECUTABLE}" -J-XX:TieredStopAtLevel=1 --release 17 -cp "${realtime_jar}"
    -d classes ${java_sources}
  COMMAND "${CMAKE_COMMAND}" -E rename classes/Tuning.class Tuning.class
  DEPENDS ${java_sources} "${realtime_jar}"
  COMMENT "Compiling the Java program"
  VERBATIM)
add_custom_target(classes DEPENDS Tuning.class)

# The firmware calls the first two, and Tuning the third.
set(contents --strip --keep Main.run --keep Board.describe --keep Control.use)
# The library can reach these, but only to print stack traces and other texts, to inherit
# thread-local values, and for a handler of missed deadlines.
foreach(unused IN ITEMS
    java.lang.ThreadGroup java.lang.Thread.toString javax.realtime.HighResolutionTime.toString
    sde.internal.Copies java.lang.ThreadLocal$Values javax.realtime.Periods$Watch
    javax.realtime.Timer.activate javax.realtime.Timer.catchUp javax.realtime.Timer.stop)
  list(APPEND contents --omit ${unused})
endforeach()

# The host's `preloader` must have the same object model and collector.
function(add_firmware name preloader collector loader kb_beside_heap)
  sdevm_add_machine(${name}_machine FILES model/standard.imp heap/${collector}.imp frames/stack.imp
    scheduler/priority.imp dispatch/plain.imp platform/bare.imp platform/exact_math.imp
    loader/${loader}.imp)

  set(image "${CMAKE_CURRENT_BINARY_DIR}/${name}.img")
  add_custom_command(
    OUTPUT "${image}"
    COMMAND "${SDE_BUILD_DIR}/bin/${preloader}" --preload -o "${image}" -cp classes ${contents}
    DEPENDS classes Tuning.class "${SDE_BUILD_DIR}/bin/${preloader}"
    VERBATIM)
  configure_file(firmware/image.S.in ${name}_image.S @ONLY)
  set_source_files_properties(${name}_image.S PROPERTIES OBJECT_DEPENDS "${image}")

  add_executable(${name} firmware/main.c firmware/natives.c firmware/semihosting.c
    firmware/startup.c firmware/timers.c ${name}_image.S)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wconversion)
  target_compile_definitions(${name} PRIVATE KB_BESIDE_HEAP=${kb_beside_heap})
  target_link_libraries(${name} PRIVATE ${name}_machine)
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/firmware/board.ld")
  target_link_options(${name} PRIVATE
    -nostartfiles "-T${script}" LINKER:--gc-sections LINKER:-Map=${name}.map)
  set_target_properties(${name} PROPERTIES SUFFIX .elf LINK_DEPENDS "${script}")
endfunction()

add_firmware(board sdevm-realtime incremental class_files 29)
add_firmware(board_image_only sdevm-realtime incremental image_only 29)
add_firmware(board_stop_the_world sdevm compact class_files 38)
