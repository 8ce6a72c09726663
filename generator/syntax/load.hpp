#pragma once

#include <map>
#include <optional>
#include <set>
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

// Reads files one by one, each at most once, for a caller that decides whose imports matter.
class Loader {
 public:
  Loader(std::vector<std::string> import_directories, Sources& sources, Diagnostics& diagnostics)
      : import_directories_(std::move(import_directories)),
        sources_(sources),
        diagnostics_(diagnostics) {}

  // kNoFile after an error.
  FileId load_file(const std::string& path, Span asked_at = {});
  // Imports of the modules loaded so far will not be searched for.
  void take_modules_as_given();
  void load_imports(FileId id);

  [[nodiscard]] bool is_complete() const { return complete_; }
  [[nodiscard]] std::vector<File>& files() { return files_; }

 private:
  std::optional<std::string> read_text(const std::string& path, Span asked_at);
  void load_module(const Name& module, const std::string& beside);
  void check_module_name(const Name& wanted, FileId id);

  std::vector<std::string> import_directories_;
  Sources& sources_;
  Diagnostics& diagnostics_;
  std::vector<File> files_;
  // By canonical path.
  std::map<std::string, FileId> loaded_;
  std::set<std::string, std::less<>> given_modules_;
  bool complete_ = true;
};

}  // namespace sde::syntax
