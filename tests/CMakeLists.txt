add_subdirectory(support)

