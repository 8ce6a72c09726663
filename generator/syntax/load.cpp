#include "syntax/load.hpp"

#include <strings.h>

#include <filesystem>
#include <map>
#include <set>

#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"
#include "source/limits.hpp"
#include "source/read_file.hpp"
#include "syntax/parse.hpp"

namespace sde::syntax {
namespace {

namespace fs = std::filesystem;

bool has_ending(const fs::path& path, const char* ending) {
  return strcasecmp(path.extension().c_str(), ending) == 0;
}

fs::path identity_of(const fs::path& path) {
  std::error_code unreadable;
  const fs::path canonical = fs::canonical(path, unreadable);
  return unreadable ? path : canonical;
}

class Loader {
 public:
  Loader(const std::vector<std::string>& import_directories, Sources& sources,
         Diagnostics& diagnostics)
      : import_directories_(import_directories), sources_(sources), diagnostics_(diagnostics) {}

  std::optional<Configuration> load(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
      configuration_.given.push_back(load_file(path, {}));
    }
    for (const File& file : configuration_.files) {
      if (file.is_specification) {
        given_modules_.emplace(file.module_name().text);
      }
    }
    for (FileId id = 0; id < configuration_.files.size(); ++id) {
      load_imports(id);
    }
    return complete_ ? std::optional(std::move(configuration_)) : std::nullopt;
  }

 private:
  FileId load_file(const fs::path& path, Span asked_at) {
    const auto [known, is_new] = loaded_.try_emplace(identity_of(path), kNoFile);
    if (!is_new) {
      return known->second;
    }
    std::optional<std::string> text = read_text(path, asked_at);
    if (!text) {
      complete_ = false;
      return kNoFile;
    }
    const FileId id = sources_.add(path.string(), std::move(*text));
    File& file = configuration_.files.emplace_back(parse(id, sources_.text(id), diagnostics_));
    file.is_specification = has_ending(path, ".idl");
    file.stem = path.stem().string();
    complete_ = complete_ && !file.is_cut_short;
    known->second = id;
    return id;
  }

  std::optional<std::string> read_text(const fs::path& path, Span asked_at) {
    if (!has_ending(path, ".idl") && !has_ending(path, ".imp")) {
      diagnostics_.report(asked_at, diag::kUnknownFileKind, path.string());
      return std::nullopt;
    }
    FileContents contents = read_file(path.string(), limits::kFileBytes);
    if (contents.error == std::errc::file_too_large) {
      diagnostics_.report(asked_at, diag::kFileTooLarge, path.string(), limits::kFileBytes >> 20);
    } else if (contents.error) {
      diagnostics_.report(asked_at, diag::kCannotRead, path.string(), contents.error.message());
    } else if (contents.bytes.starts_with("\xFF\xFE") || contents.bytes.starts_with("\xFE\xFF")) {
      diagnostics_.report(asked_at, diag::kWideEncoding, path.string());
    } else {
      return std::move(contents.bytes);
    }
    return std::nullopt;
  }

  void load_imports(FileId id) {
    // Loading moves the files, so the names are taken first.
    std::vector<Name> wanted;
    for (const Directive& directive : configuration_.files[id].directives) {
      if (directive.kind == Directive::Kind::import ||
          directive.kind == Directive::Kind::implements) {
        wanted.push_back(directive.argument);
      }
    }
    for (const Name& module : wanted) {
      if (!given_modules_.contains(module.text)) {
        load_module(module, fs::path(sources_.path(id)).parent_path());
      }
    }
  }

  void load_module(const Name& module, const fs::path& beside) {
    std::vector<fs::path> directories{beside};
    directories.insert(directories.end(), import_directories_.begin(), import_directories_.end());
    for (const fs::path& directory : directories) {
      const fs::path path = directory / fmt::format("{}.idl", module.text);
      if (std::error_code unreadable; fs::exists(path, unreadable)) {
        check_module_name(module, load_file(path, module.span));
        return;
      }
    }
    complete_ = false;
    diagnostics_.report(module.span, diag::kModuleNotFound, module.text)
        .suggest(closest_module(module.text, directories));
  }

  void check_module_name(const Name& wanted, FileId id) {
    if (id == kNoFile) {
      return;
    }
    if (const Name found = configuration_.files[id].module_name(); found.text != wanted.text) {
      complete_ = false;
      diagnostics_.report(wanted.span, diag::kImportNamesOtherModule, wanted.text, found.text)
          .note(found.span, diag::kDeclaredHere, found.text);
    }
  }

  [[nodiscard]] std::string closest_module(std::string_view wanted,
                                           const std::vector<fs::path>& directories) const {
    std::set<std::string, std::less<>> names = given_modules_;
    for (const fs::path& directory : directories) {
      std::error_code unreadable;
      for (const auto& entry : fs::directory_iterator(fs::path(".") / directory, unreadable)) {
        if (entry.path().extension() == ".idl") {
          names.insert(entry.path().stem().string());
        }
      }
    }
    return std::string(closest_name(wanted, names));
  }

  const std::vector<std::string>& import_directories_;
  Sources& sources_;
  Diagnostics& diagnostics_;
  Configuration configuration_;
  std::map<fs::path, FileId> loaded_;
  std::set<std::string, std::less<>> given_modules_;
  bool complete_ = true;
};

}  // namespace

std::optional<Configuration> load(const std::vector<std::string>& paths,
                                  const std::vector<std::string>& import_directories,
                                  Sources& sources, Diagnostics& diagnostics) {
  return Loader(import_directories, sources, diagnostics).load(paths);
}

}  // namespace sde::syntax
