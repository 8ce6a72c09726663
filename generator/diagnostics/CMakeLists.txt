sde_component(diagnostics
  SOURCES diagnostics.cpp render.cpp spelling.cpp
  LINKS sde_source ${fmt_library})
