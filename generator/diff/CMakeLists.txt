sde_component(diff
  SOURCES compare.cpp read_report.cpp
  LINKS sde_diagnostics)
target_link_libraries(sde_diff PRIVATE nlohmann_json::nlohmann_json)
