#pragma once

#include <string>
#include <vector>

#include "choose/problem.hpp"
#include "diagnostics/diagnostics.hpp"
#include "syntax/tree.hpp"

namespace sde::choose {

// Files that are taken together: a module's specification and what implements it, or none at all.
using Alternative = std::vector<FileId>;

struct Slot {
  // Its module's name, if it is a module's.
  std::string name;
  FileId specification = kNoFile;
  std::vector<Alternative> alternatives;
};

struct Library {
  // The first slot has one alternative: the files of no module that every combination has.
  static constexpr std::size_t kCommon = 0;

  std::vector<syntax::File> files;
  // For each file, the name of its module, or nothing.
  std::vector<std::string> modules;
  std::vector<Slot> slots;
  // Files below this were named on the command line.
  FileId given = 0;

  [[nodiscard]] std::vector<FileId> files_of(const Choice& choice) const;
};

// Lends some files to `view`, where all others are empty, so that a file's id is still its index.
class Selection {
 public:
  Selection(std::vector<syntax::File>& files, std::vector<FileId> selected);
  Selection(const Selection&) = delete;
  Selection& operator=(const Selection&) = delete;
  ~Selection() { exchange(); }

  [[nodiscard]] const std::vector<syntax::File>& view() const { return view_; }

 private:
  void exchange();

  std::vector<syntax::File>& files_;
  std::vector<FileId> selected_;
  std::vector<syntax::File> view_;
};

struct LibraryPaths {
  std::vector<std::string> given;
  // Folders of .imp files, or single ones.
  std::vector<std::string> offered;
  std::vector<std::string> import_directories;
};

// Sorts the offered files into alternatives for the given modules and all that they may import.
Library load_library(const LibraryPaths& paths, Sources& sources, Budget& budget,
                     Diagnostics& diagnostics);

}  // namespace sde::choose
