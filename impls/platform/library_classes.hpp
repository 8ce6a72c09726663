// The library's class files, which the build compiles and writes out as a source file.
#pragma once

#include <span>
#include <string_view>

namespace vm {

struct LibraryClass {
  std::string_view name;
  std::string_view bytes;
};

// Sorted by name.
std::span<const LibraryClass> library_classes();

}  // namespace vm
