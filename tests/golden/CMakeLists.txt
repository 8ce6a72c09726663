sde_python_tests(golden LABELS golden)
# The longest suites start first, so that no core is left idle at the end.
set_tests_properties(golden PROPERTIES COST 100)
