sde_python_tests(runtime FILES test_allocators.py)
sde_python_tests(runtime_cross FILES test_allocators_cross.py LABELS cross)
