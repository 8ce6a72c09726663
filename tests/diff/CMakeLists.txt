sde_python_tests(diff)
