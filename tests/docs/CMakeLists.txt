sde_python_tests(docs)
