# Offers the machines to other projects: sde::NAME for each that is built, and sdevm_add_machine
# with the sources that it compiles.

get_property(machines GLOBAL PROPERTY SDEVM_OFFERED)
set(SDE_REALTIME_JAR "${realtime_jar}" CACHE INTERNAL "")
add_library(sde::sdevm_classes ALIAS sdevm_classes)
foreach(name IN LISTS machines)
  add_library(sde::${name} ALIAS ${name}_machine)
endforeach()

function(sdevm_write_package output source_dir archive_dir jar)
  configure_file(sdevm-package.cmake.in "${output}" @ONLY)
endfunction()

sdevm_write_package("${PROJECT_BINARY_DIR}/sdevm-package.cmake"
  "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}" "${realtime_jar}")

if(SDE_INSTALL)
  # Beside lib/cmake/sde, from which the package finds them.
  set(prefix [[${CMAKE_CURRENT_LIST_DIR}/../../..]])
  sdevm_write_package("${PROJECT_BINARY_DIR}/to_install/sdevm-package.cmake"
    "${prefix}/share/sde/vm" "${prefix}/lib/sde" "${prefix}/share/java/sde-realtime.jar")
  install(FILES "${PROJECT_BINARY_DIR}/to_install/sdevm-package.cmake" DESTINATION lib/cmake/sde)
  list(TRANSFORM machines APPEND _machine)
  install(TARGETS ${machines} sdevm_classes DESTINATION lib/sde)
  install(FILES "${realtime_jar}" DESTINATION share/java)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/specs" "${PROJECT_SOURCE_DIR}/impls"
    DESTINATION share/sde/vm)
  install(DIRECTORY api core include interpreter loader natives DESTINATION share/sde/vm/runtime/vm)
  install(FILES Machine.cmake DESTINATION share/sde/vm/runtime/vm)
endif()
