sde_component(report
  SOURCES comparison.cpp json.cpp members.cpp text.cpp
  LINKS sde_layout)
target_link_libraries(sde_report PRIVATE nlohmann_json::nlohmann_json)
