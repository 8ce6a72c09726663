sde_component(placement SOURCES pin_conflict.cpp place.cpp scope_tree.cpp verify.cpp)
