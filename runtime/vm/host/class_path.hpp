// Class files from folders and jars.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/jar.hpp"

namespace vm {

class ClassPath {
 public:
  // Entries are separated by colons, and `folder/*` stands for its jars.
  void add_all(std::string_view entries);
  // With what its manifest's Class-Path names. NULL if it is not a jar that can be read.
  const Jar* add(const std::string& path);

  // As the hook of sdevm_config.
  const void* find(std::string_view name, size_t* size);

 private:
  struct Entry {
    std::string path;
    std::unique_ptr<Jar> jar;
  };

  struct Found {
    // The class file, or why it cannot be read.
    std::string bytes;
    bool is_readable;
  };

  std::optional<Found> search(const std::string& file) const;

  std::vector<Entry> entries_;
  std::optional<std::string> damaged_jar_;
  // The machine reads a class file again for each method that it translates, and asks again
  // for one that it has refused.
  std::map<std::string, std::optional<Found>> files_;
};

}  // namespace vm
