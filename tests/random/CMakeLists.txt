sde_python_tests(random FILES test_host.py test_views.py)
sde_python_tests(random_cross FILES test_cross.py LABELS cross)
# The longest suites start first, so that no core is left idle at the end.
set_tests_properties(random random_cross PROPERTIES COST 100)
