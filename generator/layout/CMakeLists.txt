sde_component(layout
  SOURCES layout.cpp pieces.cpp sequence.cpp tail.cpp target.cpp
  LINKS sde_model sde_placement)
