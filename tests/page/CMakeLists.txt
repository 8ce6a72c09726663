sde_python_tests(page)
