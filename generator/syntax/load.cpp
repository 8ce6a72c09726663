#include "syntax/load.hpp"

#include <strings.h>

#include <filesystem>

#include "diagnostics/catalog.hpp"
#include "diagnostics/read_text.hpp"
#include "diagnostics/spelling.hpp"
#include "source/limits.hpp"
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

std::string closest_module(std::string_view wanted, std::set<std::string, std::less<>> names,
                           const std::vector<fs::path>& directories) {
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

}  // namespace

FileId Loader::load_file(const std::string& path, Span asked_at) {
  const auto [known, is_new] = loaded_.try_emplace(identity_of(path).string(), kNoFile);
  if (!is_new) {
    return known->second;
  }
  std::optional<std::string> text = read_text(path, asked_at);
  if (!text) {
    complete_ = false;
    return kNoFile;
  }
  const FileId id = sources_.add(path, std::move(*text));
  File& file = files_.emplace_back(parse(id, sources_.text(id), diagnostics_));
  file.is_specification = has_ending(path, ".idl");
  file.stem = fs::path(path).stem().string();
  complete_ = complete_ && !file.is_cut_short;
  known->second = id;
  return id;
}

void Loader::take_modules_as_given() {
  for (const File& file : files_) {
    if (file.is_specification) {
      given_modules_.emplace(file.module_name().text);
    }
  }
}

void Loader::load_imports(FileId id) {
  // Loading moves the files, so the names are taken first.
  for (const Name& module : files_[id].imports()) {
    if (!given_modules_.contains(module.text)) {
      load_module(module, fs::path(sources_.path(id)).parent_path().string());
    }
  }
}

std::optional<std::string> Loader::read_text(const std::string& path, Span asked_at) {
  if (!has_ending(path, ".idl") && !has_ending(path, ".imp")) {
    diagnostics_.report(asked_at, diag::kUnknownFileKind, path);
    return std::nullopt;
  }
  return sde::read_text(path, limits::kFileBytes, asked_at, diagnostics_);
}

void Loader::load_module(const Name& module, const std::string& beside) {
  std::vector<fs::path> directories{beside};
  directories.insert(directories.end(), import_directories_.begin(), import_directories_.end());
  for (const fs::path& directory : directories) {
    const fs::path path = directory / fmt::format("{}.idl", module.text);
    if (std::error_code unreadable; fs::exists(path, unreadable)) {
      check_module_name(module, load_file(path.string(), module.span));
      return;
    }
  }
  complete_ = false;
  diagnostics_.report(module.span, diag::kModuleNotFound, module.text)
      .suggest(closest_module(module.text, given_modules_, directories));
}

void Loader::check_module_name(const Name& wanted, FileId id) {
  if (id == kNoFile) {
    return;
  }
  if (const Name found = files_[id].module_name(); found.text != wanted.text) {
    complete_ = false;
    diagnostics_.report(wanted.span, diag::kImportNamesOtherModule, wanted.text, found.text)
        .note(found.span, diag::kDeclaredHere, found.text);
  }
}

std::optional<Configuration> load(const std::vector<std::string>& paths,
                                  const std::vector<std::string>& import_directories,
                                  Sources& sources, Diagnostics& diagnostics) {
  Loader loader(import_directories, sources, diagnostics);
  Configuration configuration;
  for (const std::string& path : paths) {
    configuration.given.push_back(loader.load_file(path));
  }
  loader.take_modules_as_given();
  for (FileId id = 0; id < loader.files().size(); ++id) {
    loader.load_imports(id);
  }
  configuration.files = std::move(loader.files());
  return loader.is_complete() ? std::optional(std::move(configuration)) : std::nullopt;
}

}  // namespace sde::syntax
