#include "choose/library.hpp"

#include <strings.h>

#include <algorithm>
#include <filesystem>

#include "check/declarations.hpp"
#include "check/modules.hpp"
#include "choose/alternatives.hpp"
#include "choose/messages.hpp"
#include "syntax/load.hpp"

namespace sde::choose {
namespace {

namespace fs = std::filesystem;
using syntax::File;

// Sorted, so that no outcome depends on the file system. Editors leave hidden files behind.
std::set<std::string> find_implementations(const std::vector<std::string>& offered,
                                           Diagnostics& diagnostics) {
  std::set<std::string> paths;
  for (const std::string& root : offered) {
    try {
      if (!fs::is_directory(fs::canonical(root))) {
        paths.insert(root);
        continue;
      }
      fs::recursive_directory_iterator entry(root, fs::directory_options::follow_directory_symlink);
      for (; entry != fs::end(entry); ++entry) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.')) {
          entry.disable_recursion_pending();
        } else if (strcasecmp(path.extension().c_str(), ".imp") == 0 && !entry->is_directory()) {
          paths.insert(path.string());
        }
      }
    } catch (const fs::filesystem_error& error) {
      diagnostics.report({}, diag::kCannotRead, root, error.code().message());
    }
  }
  return paths;
}

std::vector<std::string> search_path(const LibraryPaths& paths) {
  std::vector<std::string> directories = paths.import_directories;
  for (const std::string& path : paths.given) {
    directories.push_back(fs::path(path).parent_path().string());
  }
  return directories;
}

class Librarian {
 public:
  Librarian(const LibraryPaths& paths, Sources& sources, Diagnostics& diagnostics)
      : directories_(search_path(paths)),
        loader_(directories_, sources, diagnostics),
        files_(loader_.files()),
        sources_(sources),
        diagnostics_(diagnostics) {
    for (const std::string& path : paths.given) {
      loader_.load_file(path);
    }
    library_.given = static_cast<FileId>(files_.size());
    for (const std::string& path : find_implementations(paths.offered, diagnostics)) {
      loader_.load_file(path);
    }
  }

  Library sort(Budget& budget) {
    // A module's alternatives may import further modules, which have alternatives in turn.
    do {
      stop_after_errors();
      find_modules();
    } while (load_imports());
    stop_after_errors();

    library_.slots.push_back({.alternatives = {{}}});
    Slot references{.name = "references", .alternatives = {{}}};
    std::map<std::string, std::vector<FileId>> members;
    for (const File& file : files_) {
      if (file.is_specification) {
        continue;
      }
      const std::string& module = library_.modules[file.id];
      const bool is_given = file.id < library_.given;
      if (!is_given && only_sets_references(file)) {
        references.alternatives.push_back({file.id});
      } else if (!module.empty()) {
        members[module].push_back(file.id);
      } else if (is_given) {
        library_.slots.front().alternatives.front().push_back(file.id);
      } else {
        warn_of_stray(file);
      }
    }
    for (const auto& [name, id] : specifications_) {
      Slot& slot = library_.slots.emplace_back(Slot{name, id});
      slot.alternatives =
          list_alternatives(files_, id, members[name], library_.given, budget, diagnostics_);
      const bool has_given_member = !members[name].empty() && members[name][0] < library_.given;
      if (id >= library_.given && !has_given_member) {
        slot.alternatives.emplace_back();
      }
    }
    library_.slots.push_back(std::move(references));
    reject_wide_slots();
    stop_after_errors();
    library_.files = std::move(files_);
    return std::move(library_);
  }

 private:
  void stop_after_errors() const {
    if (diagnostics_.errors_reported() != 0) {
      throw Refused();
    }
  }

  void find_modules() {
    std::vector<FileId> specified;
    for (const File& file : files_) {
      if (file.is_specification) {
        specified.push_back(file.id);
      }
    }
    library_.modules.assign(files_.size(), "");
    const Selection selection(files_, specified);
    Model model;
    const auto declarations = check::declare_unimplemented(selection.view(), model, diagnostics_);
    stop_after_errors();
    for (FileId id = 0; id < files_.size(); ++id) {
      const bool is_specification = selection.view()[id].is_specification;
      Diagnostics unheard;
      const ModuleId module =
          is_specification
              ? model.file_modules[id]
              : check::find_implemented_module(files_[id], model, declarations->symbols, unheard)
                    .value_or(kNone);
      if (module != kNone && (is_specification || !is_of_no_module(files_[id]))) {
        library_.modules[id] = model.modules[module].name.text;
      }
      if (is_specification) {
        specifications_[library_.modules[id]] = id;
      }
    }
  }

  static bool implements_nothing(const File& file) {
    return file.types.empty() && file.services.empty() && file.constants.empty() &&
           file.enumerations.empty();
  }

  static bool is_of_no_module(const File& file) {
    return implements_nothing(file) && file.find(syntax::Directive::Kind::implements) == nullptr;
  }

  static bool only_sets_references(const File& file) {
    return is_of_no_module(file) && !file.references.empty();
  }

  // Whether there are new files.
  bool load_imports() {
    const auto known = static_cast<FileId>(files_.size());
    loader_.take_modules_as_given();
    for (FileId id = 0; id < files_.size(); ++id) {
      if (id < library_.given || id >= known || !library_.modules[id].empty() ||
          only_sets_references(files_[id])) {
        loader_.load_imports(id);
        loader_.take_modules_as_given();
      }
    }
    return files_.size() > known;
  }

  // A library may serve more modules than were asked for, and that needs no warning.
  void warn_of_stray(const File& file) {
    const syntax::Directive* line = file.find(syntax::Directive::Kind::implements);
    if (line == nullptr) {
      diagnostics_.report({file.id, 0, 0}, kModuleUnclear);
      return;
    }
    const std::string name = fmt::format("{}.idl", line->argument.text);
    const auto holds_it = [&](const fs::path& directory) {
      std::error_code unreadable;
      return fs::exists(directory / name, unreadable);
    };
    if (!holds_it(fs::path(sources_.path(file.id)).parent_path()) &&
        std::ranges::none_of(directories_, holds_it)) {
      diagnostics_.report(line->argument.span, kModuleUnknown, line->argument.text);
    }
  }

  void reject_wide_slots() {
    for (const Slot& slot : library_.slots) {
      if (slot.alternatives.size() > kMostAlternatives) {
        diagnostics_.report({}, kTooManyAlternatives, slot.name, kMostAlternatives);
      }
    }
  }

  std::vector<std::string> directories_;
  syntax::Loader loader_;
  std::vector<File>& files_;
  const Sources& sources_;
  Diagnostics& diagnostics_;
  std::map<std::string, FileId> specifications_;
  Library library_;
};

}  // namespace

std::vector<FileId> Library::files_of(const Choice& choice) const {
  std::vector<FileId> chosen;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    const Alternative& alternative = slots[slot].alternatives[choice[slot]];
    chosen.insert(chosen.end(), alternative.begin(), alternative.end());
  }
  return chosen;
}

Selection::Selection(std::vector<File>& files, std::vector<FileId> selected)
    : files_(files), selected_(std::move(selected)), view_(files.size()) {
  for (FileId id = 0; id < view_.size(); ++id) {
    view_[id].id = id;
  }
  exchange();
}

void Selection::exchange() {
  for (const FileId id : selected_) {
    std::swap(files_[id], view_[id]);
  }
}

Library load_library(const LibraryPaths& paths, Sources& sources, Budget& budget,
                     Diagnostics& diagnostics) {
  return Librarian(paths, sources, diagnostics).sort(budget);
}

}  // namespace sde::choose
