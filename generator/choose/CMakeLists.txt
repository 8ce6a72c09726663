sde_component(choose
  SOURCES alternatives.cpp choose.cpp formula.cpp goals.cpp inequality.cpp library.cpp narrow.cpp
          obstacles.cpp quantities.cpp rules.cpp search.cpp weights.cpp
  LINKS sde_check sde_emit)
# Rounding steers the search, and so decides between ties: it must not differ by processor.
target_compile_options(sde_choose PRIVATE -ffp-contract=off $<$<CONFIG:Release>:-O2>)
