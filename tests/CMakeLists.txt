add_subdirectory(support)

add_subdirectory(placement)
add_subdirectory(build)
add_subdirectory(golden)
add_subdirectory(cli)
add_subdirectory(docs)
add_subdirectory(samples)
add_subdirectory(runtime)
