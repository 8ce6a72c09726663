sde_component(report
  SOURCES comparison.cpp gdb.cpp html.cpp json.cpp members.cpp text.cpp
  LINKS sde_layout)
target_link_libraries(sde_report PRIVATE nlohmann_json::nlohmann_json)

include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded")
sde_embed("${embedded}/page_frame.hpp" kPageFrame FILES page/frame.html)
sde_embed("${embedded}/page_style.hpp" kPageStyle FILES page/page.css page/map.css)
sde_embed("${embedded}/page_script.hpp" kPageScript
  FILES page/elements.js page/regions.js page/map.js page/figures.js page/type.js page/main.js)
sde_embed("${embedded}/gdb_script.hpp" kGdbScript
  WITHOUT "from (__future__|sde_[a-z]+) import [^\n]+\n"
  FILES debugger/sde_layouts.py debugger/sde_values.py debugger/sde_items.py
        debugger/sde_objects.py debugger/sde_printers.py)
target_include_directories(sde_report SYSTEM PRIVATE "${embedded}")
