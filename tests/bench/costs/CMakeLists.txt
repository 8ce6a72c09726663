# The firmware of samples/board around any machine and any image. costs.py gives MACHINE_FILES,
# `image` and SDE_EXECUTABLE.
cmake_minimum_required(VERSION 3.21)
project(costs C CXX ASM)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
add_subdirectory("${root}" sde)
include("${root}runtime/vm/Machine.cmake")
sdevm_add_machine(machine FILES ${MACHINE_FILES})

# The linker would drop the loader, which takes nearly half the time to compile.
if("loader/image_only.imp" IN_LIST MACHINE_FILES)
  file(GLOB loading "${root}runtime/vm/loader/*.cpp")
  set_source_files_properties(${loading} PROPERTIES HEADER_FILE_ONLY ON)
endif()

set(board "${root}samples/board/firmware")
file(GLOB sources CONFIGURE_DEPENDS "${board}/*.c")
configure_file("${board}/image.S.in" image.S @ONLY)
set_source_files_properties(image.S PROPERTIES OBJECT_DEPENDS "${image}")
add_executable(firmware ${sources} image.S)
target_compile_definitions(firmware PRIVATE KB_BESIDE_HEAP=32)
target_link_libraries(firmware PRIVATE machine)
target_link_options(firmware PRIVATE -nostartfiles "-T${board}/board.ld" LINKER:--gc-sections)
set_target_properties(firmware PROPERTIES SUFFIX .elf LINK_DEPENDS "${board}/board.ld")
