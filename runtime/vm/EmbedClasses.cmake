# Writes the class files under classes/ as library_classes.cpp.

file(GLOB_RECURSE files RELATIVE "${CMAKE_BINARY_DIR}/classes" "classes/*.class")
list(TRANSFORM files REPLACE "\\.class$" "")
list(SORT files)
set(rows "")
foreach(name IN LISTS files)
  file(READ "classes/${name}.class" bytes HEX)
  file(SIZE "classes/${name}.class" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE library_classes.cpp "#include \"library_classes.hpp\"

std::span<const vm::LibraryClass> vm::library_classes() {
  static constexpr LibraryClass kClasses[] = {
${rows}  };
  return kClasses;
}
")
