sde_component(diagnostics
  SOURCES diagnostics.cpp read_text.cpp render.cpp spelling.cpp
  LINKS sde_source ${fmt_library})
