#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/diagnostics.hpp"
#include "source/sources.hpp"
#include "syntax/tree.hpp"

namespace sde::syntax {

struct Configuration {
  // The files given, then those that they import. A file's id is its index.
  std::vector<File> files;
  // For each path given, its file.
  std::vector<FileId> given;
};

// Nothing if a file could not be read whole: whatever it declares would be missed everywhere.
std::optional<Configuration> load(const std::vector<std::string>& paths,
                                  const std::vector<std::string>& import_directories,
                                  Sources& sources, Diagnostics& diagnostics);

}  // namespace sde::syntax
