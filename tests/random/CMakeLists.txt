sde_python_tests(random FILES test_host.py test_views.py)
sde_python_tests(random_cross FILES test_cross.py LABELS cross)
