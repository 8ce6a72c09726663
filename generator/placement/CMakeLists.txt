sde_component(placement SOURCES
  bound.cpp
  bundles.cpp
  declared_order.cpp
  first_fit.cpp
  inventory.cpp
  pin_conflict.cpp
  place.cpp
  scope_tree.cpp
  search.cpp
  verify.cpp)
