if(NOT TARGET sde_import)
  if(SDE_WITH_LIBDW)
    sde_unavailable_suite(import libdw)
  endif()
  return()
endif()

sde_python_tests(import
  FILES test_corpus.py test_files.py test_layouts.py test_names.py test_translation.py)
sde_python_tests(import_cross FILES test_cross.py LABELS cross)
