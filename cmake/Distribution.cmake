# What an installation holds beside the programs and the CMake package, and how CPack bundles it.

set(summary "Generator of minimal C data layouts")

# Generated headers need no library and no include path, so the file only says where sdec is.
set(pkgconfig_dir "${CMAKE_INSTALL_DATADIR}/pkgconfig")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX
  BASE_DIRECTORY "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" OUTPUT_VARIABLE pkgconfig_to_prefix)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_BINDIR
  BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE prefix_to_programs)
configure_file("${PROJECT_SOURCE_DIR}/cmake/sde.pc.in" "${PROJECT_BINARY_DIR}/to_install/sde.pc"
  @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/to_install/sde.pc" DESTINATION "${pkgconfig_dir}")

install(FILES "${PROJECT_SOURCE_DIR}/docs/man/sdec.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
set(manual_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/sde")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${manual_dir}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${manual_dir}" PATTERN man EXCLUDE)

# CPack's settings are global, so within another project they are that project's to make.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR TGZ DEB CACHE STRING "The kinds of package that cpack makes")
set(CPACK_PACKAGE_CONTACT "The SDE developers" CACHE STRING "The maintainer of the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${summary}")
set(CPACK_PACKAGE_DESCRIPTION
  "sdec lays out types with run-time sizes, tagged unions and traced references
in the fewest bytes, and writes C headers with their accessors and allocators.
sdevm is a small Java virtual machine that is built on such headers.")
set(CPACK_PACKAGE_FILE_NAME "sde-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/__pycache__/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
