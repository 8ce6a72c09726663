sde_component(source
  SOURCES printable.cpp read_file.cpp sources.cpp)
