# Offers sdec and cmake/package to find_package(sde), from the build tree and once installed.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_executable(sde::sdec ALIAS sdec)

# Nothing links with sdec, so the package serves a project for any processor.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/sde-config-version.cmake"
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

function(sde_write_package_config output module_dir)
  if(CMAKE_CROSSCOMPILING)
    set(sdec_system "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} (cross-compiled)")
  else()
    set(sdec_system "${CMAKE_HOST_SYSTEM_NAME}-${CMAKE_HOST_SYSTEM_PROCESSOR}")
  endif()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/sde-config.cmake.in" "${output}" @ONLY)
endfunction()

sde_write_package_config("${PROJECT_BINARY_DIR}/sde-config.cmake"
  "${PROJECT_SOURCE_DIR}/cmake/package")
export(TARGETS sdec NAMESPACE sde:: FILE "${PROJECT_BINARY_DIR}/sde-targets.cmake")

if(SDE_INSTALL)
  # Not lib64 or a multiarch folder, which a project for another processor would not search.
  set(package_dir lib/cmake/sde)
  sde_write_package_config("${PROJECT_BINARY_DIR}/to_install/sde-config.cmake"
    [[${CMAKE_CURRENT_LIST_DIR}]])
  set_target_properties(sdec PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS sdec EXPORT sde-targets)
  install(EXPORT sde-targets NAMESPACE sde:: DESTINATION ${package_dir})
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/cmake/package/" DESTINATION ${package_dir})
  install(
    FILES
      "${PROJECT_BINARY_DIR}/to_install/sde-config.cmake"
      "${PROJECT_BINARY_DIR}/sde-config-version.cmake"
    DESTINATION ${package_dir})
  include("${PROJECT_SOURCE_DIR}/cmake/Distribution.cmake")
endif()
