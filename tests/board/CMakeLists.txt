sde_python_tests(board LABELS cross)
