sde_python_tests(gdb)
