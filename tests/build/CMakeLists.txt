sde_python_tests(build
  FILES test_manual.py test_package.py test_rebuilds.py test_sources.py test_targets.py
        test_views.py)
sde_python_tests(shipping
  FILES test_choose.py test_distribution.py test_fetch.py test_init.py)
sde_python_tests(build_cross FILES test_cross.py LABELS cross)
