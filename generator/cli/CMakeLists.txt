add_executable(sdec generate.cpp main.cpp options.cpp target_file.cpp targets.cpp write_files.cpp)
target_link_libraries(sdec PRIVATE sde_check sde_emit sde_report CLI11::CLI11
  nlohmann_json::nlohmann_json)
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_DEFINITIONS SDE_VERSION="${PROJECT_VERSION}")
sde_strict(sdec)
sde_as_one_unit(sdec)

target_sources(sdec PRIVATE choose_command.cpp diff_command.cpp init_command.cpp layout_command.cpp)
target_link_libraries(sdec PRIVATE sde_choose sde_diff sde_init)

target_sources(sdec PRIVATE import_command.cpp)
if(TARGET sde_import)
  target_link_libraries(sdec PRIVATE sde_import)
  set_source_files_properties(import_command.cpp PROPERTIES COMPILE_DEFINITIONS SDE_HAS_LIBDW)
endif()
