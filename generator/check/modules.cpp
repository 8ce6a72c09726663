#include "check/modules.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include "diagnostics/catalog.hpp"
#include "model/c_words.hpp"

namespace sde::check {
namespace {

using syntax::Directive;
using syntax::File;

// The first name that a file declares: it tells apart two files of one name.
std::string_view first_name(const File& file) {
  if (!file.types.empty()) {
    return file.types.front().name.text;
  }
  return file.services.empty() ? "" : file.services.front().name.text;
}

// Narrows down the modules that declare every name so far that any module declares.
class Candidates {
 public:
  Candidates(const Model& model, const Symbols& symbols) : model_(model), symbols_(symbols) {}

  // Many modules may declare one name, so the rarest name is tried first.
  void add(Space space, const Name& name) {
    const std::size_t count = symbols_.anywhere(space, name.text).size();
    if (count > 0) {
      clues_.push_back({count, space, name});
    }
  }

  std::optional<ModuleId> decide(const File& file, Diagnostics& diagnostics) {
    if (clues_.empty() && model_.modules.size() == 1) {
      return 0;
    }
    std::ranges::stable_sort(clues_, {}, &Clue::count);
    std::vector<ModuleId> modules;
    if (!clues_.empty()) {
      for (const Symbol symbol : symbols_.anywhere(clues_[0].space, clues_[0].name.text)) {
        modules.push_back(entity_of(model_, symbol).module);
      }
    }
    for (const Clue& clue : clues_) {
      std::erase_if(modules, [&](ModuleId module) { return !declares(module, clue); });
    }
    if (modules.size() == 1) {
      return modules.front();
    }
    report(file, modules, diagnostics);
    return std::nullopt;
  }

 private:
  struct Clue {
    std::size_t count;
    Space space;
    Name name;
  };

  [[nodiscard]] bool declares(ModuleId module, const Clue& clue) const {
    return std::ranges::any_of(symbols_.in_module(clue.space, module, clue.name.text),
                               [&](Symbol found) { return !entity_of(model_, found).is_private; });
  }

  void report(const File& file, const std::vector<ModuleId>& modules, Diagnostics& diagnostics) {
    const Span span = clues_.empty() ? Span{file.id, 0, 0} : clues_.front().name.span;
    if (modules.empty()) {
      diagnostics.report(span, diag::kImplementsNoModule);
      return;
    }
    diagnostics.report(span, diag::kImplementsSeveralModules, model_.modules[modules[0]].name.text,
                       model_.modules[modules[1]].name.text);
  }

  const Model& model_;
  const Symbols& symbols_;
  std::vector<Clue> clues_;
};

void check_file_name(const Name& name, Diagnostics& diagnostics) {
  // C gives these no portable meaning inside `#include "…"`.
  const auto is_unusable = [](char byte) {
    return byte == '\\' || byte == '<' || std::iscntrl(static_cast<unsigned char>(byte)) != 0;
  };
  if (name.empty() || std::ranges::any_of(name.text, is_unusable) ||
      name.text.find("??") != std::string_view::npos) {
    diagnostics.report(name.span, diag::kBadFileName);
  }
}

}  // namespace

std::vector<const File*> in_canonical_order(const std::vector<File>& files) {
  std::vector<const File*> sorted;
  sorted.reserve(files.size());
  for (const File& file : files) {
    sorted.push_back(&file);
  }
  std::ranges::stable_sort(sorted, {}, [](const File* file) {
    return std::tuple(!file->is_specification, file->module_name().text,
                      file->is_specification ? "" : first_name(*file));
  });
  return sorted;
}

bool declare_modules(const std::vector<const File*>& files, Model& model, Symbols& symbols,
                     Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.errors_reported();
  for (const File* file : files) {
    if (!file->is_specification) {
      break;
    }
    const Name name = file->module_name();
    if (!is_identifier(name.text)) {
      diagnostics.report(name.span, diag::kBadModuleName, name.text);
    } else if (is_reserved_prefix(name.text)) {
      diagnostics.report(name.span, diag::kReservedModuleName, name.text);
    } else if (const std::optional<ModuleId> other = symbols.find_module(name.text)) {
      diagnostics.report(name.span, diag::kModuleSpecifiedTwice, name.text)
          .note(model.modules[*other].name.span, diag::kFirstHere);
    }
    const auto id = static_cast<ModuleId>(model.modules.size());
    const Directive* line = file->find(Directive::Kind::module);
    model.modules.push_back({.name = name, .doc = line != nullptr ? Doc(line->doc) : Doc()});
    model.file_modules[file->id] = id;
    symbols.add_module(name.text, id);
  }
  return diagnostics.errors_reported() == errors;
}

std::optional<ModuleId> find_implemented_module(const File& file, const Model& model,
                                                const Symbols& symbols, Diagnostics& diagnostics) {
  if (const Directive* line = file.find(Directive::Kind::implements)) {
    return symbols.find_module(line->argument.text);
  }
  const bool declares_nothing = file.types.empty() && file.services.empty() &&
                                file.constants.empty() && file.enumerations.empty();
  if (declares_nothing && (!file.references.empty() || file.directives.empty())) {
    return model.modules.size() == 1 ? 0 : kNone;
  }
  Candidates candidates(model, symbols);
  for (const syntax::Service& service : file.services) {
    candidates.add(Space::services, service.name);
  }
  for (const syntax::NamedType& type : file.types) {
    candidates.add(Space::types, type.name);
  }
  return candidates.decide(file, diagnostics);
}

void check_directives(const File& file, Diagnostics& diagnostics) {
  for (const Directive& directive : file.directives) {
    const Directive::Kind kind = directive.kind;
    const bool names_module =
        kind == Directive::Kind::module || kind == Directive::Kind::implements;
    if (kind == Directive::Kind::module && !file.is_specification) {
      diagnostics.report(directive.keyword, diag::kOnlyInSpecification, "'module'", "'implements'");
    } else if (kind == Directive::Kind::implements && file.is_specification) {
      diagnostics.report(directive.keyword, diag::kOnlyInImplementation, "'implements'");
    } else if (kind == Directive::Kind::source && file.is_specification) {
      diagnostics.report(directive.keyword, diag::kOnlyInImplementation, "'source'");
    } else if (names_module && file.find(kind) != &directive) {
      diagnostics.report(directive.keyword, diag::kModuleNamedTwice)
          .note(file.find(kind)->keyword, diag::kFirstHere);
    } else if (kind == Directive::Kind::source || kind == Directive::Kind::include) {
      check_file_name(directive.argument, diagnostics);
    }
  }
}

}  // namespace sde::check
