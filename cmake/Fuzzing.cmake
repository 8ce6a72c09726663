# Makes this tree the one of `./dev fuzz`: all code in it is sanitized, and reports its coverage.

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link -gline-tables-only
  "-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/unchecked.txt"
  "-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/uncovered.txt")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers})

# Reading headers and instantiating templates once for each library keeps the build short.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Joined files shadow each other's names. The ordinary build gives the warnings that matter.
add_compile_options(-w)
