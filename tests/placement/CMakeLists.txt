sde_unit_tests(placement
  SOURCES
    brute_force.cpp
    examples_test.cpp
    problems.cpp
    random_test.cpp
    scale_test.cpp
    verify_test.cpp
  LINKS sde_placement)
