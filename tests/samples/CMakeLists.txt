sde_python_tests(samples)
