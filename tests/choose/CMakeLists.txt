sde_python_tests(choose)
