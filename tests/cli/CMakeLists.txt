sde_python_tests(cli)
