sde_python_tests(targets FILES test_choice.py test_files.py)
sde_python_tests(targets_cross FILES test_against_compilers.py test_headers.py LABELS cross)
