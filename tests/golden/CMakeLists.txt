sde_python_tests(golden LABELS golden)
