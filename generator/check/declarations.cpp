#include "check/declarations.hpp"

#include <algorithm>

#include "check/attributes.hpp"
#include "check/modules.hpp"
#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"

namespace sde::check {
namespace {

using syntax::File;

template <typename Item>
std::uint32_t next_id(const std::vector<Item>& items) {
  return static_cast<std::uint32_t>(items.size());
}

// `@name` may follow the type's name, or the one unnamed expression that it holds.
std::string_view c_name_of(const syntax::NamedType& type, std::string_view otherwise) {
  if (type.members.size() == 1 && type.members.front().name.empty()) {
    otherwise = c_name_in(type.members.front().attributes, otherwise);
  }
  return c_name_in(type.attributes, otherwise);
}

class Declarer {
 public:
  Declarer(Model& model, Diagnostics& diagnostics) : model_(model), diagnostics_(diagnostics) {}

  std::optional<Declarations> run(const std::vector<File>& unsorted, bool is_whole) {
    const std::vector<const File*> files = in_canonical_order(unsorted);
    model_.file_modules.assign(files.size(), kNone);
    for (const File* file : files) {
      check_directives(*file, diagnostics_);
      for (const std::string_view name : file->lost_names) {
        result_.symbols.add_lost(name);
      }
    }
    bool sorted = declare_modules(files, model_, result_.symbols, diagnostics_);
    for (const File* file : files) {
      if (!file->is_specification) {
        const auto module = find_implemented_module(*file, model_, result_.symbols, diagnostics_);
        model_.file_modules[file->id] = module.value_or(kNone);
        sorted = sorted && module;
      }
      if (model_.file_modules[file->id] != kNone) {
        declare_file(*file);
      }
    }
    if (!sorted) {
      return std::nullopt;
    }
    if (is_whole) {
      require_implementations();
    }
    return std::move(result_);
  }

 private:
  void declare_file(const File& file) {
    module_ = model_.file_modules[file.id];
    is_private_ = !file.is_specification;
    for (const syntax::Constant& constant : file.constants) {
      const ConstantId id = add_constant(constant, prefix_of(constant), kNone);
      result_.constants.push_back(
          {.written = &constant, .value = &constant.value, .is_broken = constant.is_broken});
      model_.modules[module_].constants.push_back(id);
    }
    for (const syntax::Enumeration& enumeration : file.enumerations) {
      declare_enumeration(enumeration);
    }
    for (const syntax::NamedType& type : file.types) {
      declare_type(type);
    }
    for (const syntax::Service& service : file.services) {
      declare_service(service);
    }
  }

  [[nodiscard]] std::string_view prefix_of(const syntax::Declaration& declaration) const {
    return declaration.is_global ? "global" : model_.modules[module_].name.text;
  }

  void describe(Entity& entity, const syntax::Declaration& declaration, std::string_view prefix,
                std::string_view c_name) const {
    entity.name = declaration.name;
    entity.c_name.append(prefix).append("_").append(c_name);
    entity.c_stem = c_name;
    entity.module = module_;
    entity.doc = declaration.doc;
    entity.is_private = is_private_;
  }

  void describe(Entity& entity, const syntax::Declaration& declaration,
                std::string_view prefix) const {
    describe(entity, declaration, prefix, c_name_in(declaration.attributes, declaration.name.text));
  }

  void report_duplicate(const Name& second, const Name& first) {
    // Kinds of declaration are entered one after another, so within a file either may come first.
    const bool is_swapped = second.span.file == first.span.file && second.span < first.span;
    diagnostics_.report(is_swapped ? first.span : second.span, diag::kDeclaredTwice, second.text)
        .note(is_swapped ? second.span : first.span, diag::kFirstHere);
  }

  // The first declaration of a name stands.
  void publish(Space space, Symbol symbol) {
    if (is_free(space, symbol)) {
      result_.symbols.add(space, entity_of(model_, symbol), symbol);
    } else {
      result_.has_rejected_names = true;
    }
  }

  bool is_free(Space space, Symbol symbol) {
    const Entity& entity = entity_of(model_, symbol);
    if (space == Space::types &&
        (scalar_named(entity.name.text) || is_type_keyword(entity.name.text))) {
      diagnostics_.report(entity.name.span, diag::kBuiltInName, entity.name.text);
      return false;
    }
    for (const Symbol other : result_.symbols.in_module(space, module_, entity.name.text)) {
      if (space != Space::values ||
          model_.constants[other.id].enumeration == model_.constants[symbol.id].enumeration) {
        report_duplicate(entity.name, entity_of(model_, other).name);
        return false;
      }
    }
    return true;
  }

  static bool is_type_keyword(std::string_view name) {
    constexpr std::array kKeywords = {"case",    "const",  "default", "enum",    "opaque",
                                      "private", "ref",    "struct",  "typedef", "union",
                                      "void",    "inline", "derived"};
    return std::ranges::find(kKeywords, name) != kKeywords.end();
  }

  ConstantId add_constant(const syntax::Declaration& declaration, std::string_view prefix,
                          EnumId owner) {
    const ConstantId id = next_id(model_.constants);
    Constant& constant = model_.constants.emplace_back();
    describe(constant, declaration, prefix);
    constant.enumeration = owner;
    publish(Space::values, {Symbol::Kind::constant, id});
    return id;
  }

  void declare_enumeration(const syntax::Enumeration& written) {
    const EnumId id = next_id(model_.enumerations);
    Enumeration& enumeration = model_.enumerations.emplace_back();
    describe(enumeration, written, prefix_of(written));
    result_.enumerations.push_back(&written);
    model_.modules[module_].enumerations.push_back(id);
    publish(Space::types, {Symbol::Kind::enumeration, id});
    ConstantId previous = kNone;
    for (const syntax::Enumerator& enumerator : written.enumerators) {
      result_.constants.push_back({.written = &enumerator,
                                   .value = enumerator.value ? &*enumerator.value : nullptr,
                                   .previous = previous,
                                   .is_broken = written.is_broken});
      previous = add_constant(enumerator, enumeration.c_name, id);
      enumeration.enumerators.push_back(previous);
    }
  }

  void declare_type(const syntax::NamedType& written) {
    if (written.is_typedef && is_private_) {
      diagnostics_.report(written.name.span, diag::kOnlyInSpecification, "'typedef'", "'type'");
    } else if (!written.is_typedef && !is_private_) {
      diagnostics_.report(written.name.span, diag::kOnlyInImplementation, "'type'");
    }
    const auto same_name = result_.symbols.in_module(Space::types, module_, written.name.text);
    if (!same_name.empty() && same_name.front().kind == Symbol::Kind::type &&
        (is_private_ || !written.is_typedef) && !model_.types[same_name.front().id].is_private) {
      implement_type(same_name.front().id, written);
      return;
    }
    const TypeId id = next_id(model_.types);
    describe(model_.types.emplace_back(), written, prefix_of(written),
             c_name_of(written, written.name.text));
    result_.types.push_back(is_private_ ? TypeSource{.implementation = &written}
                                        : TypeSource{.specification = &written});
    model_.modules[module_].types.push_back(id);
    publish(Space::types, {Symbol::Kind::type, id});
  }

  void implement_type(TypeId id, const syntax::NamedType& written) {
    TypeSource& source = result_.types[id];
    if (source.implementation != nullptr) {
      diagnostics_.report(written.name.span, diag::kImplementedTwice, written.name.text)
          .note(source.implementation->name.span, diag::kFirstHere);
    } else if (source.specification->is_alias) {
      diagnostics_.report(written.name.span, diag::kAliasImplemented, written.name.text)
          .note(source.specification->name.span, diag::kDeclaredHere, written.name.text);
    } else {
      source.implementation = &written;
      model_.types[id].implementation_doc = written.doc;
      if (!c_name_of(written, "").empty()) {
        diagnostics_.report(written.name.span, diag::kImplementationRenames, written.name.text);
      }
    }
  }

  void declare_service(const syntax::Service& written) {
    if (written.bound && is_private_) {
      bind_service(written);
    } else if (written.bound) {
      diagnostics_.report(written.name.span, diag::kOnlyInImplementation, "a service's C function");
      result_.symbols.add_lost(written.name.text);
    } else if (is_private_) {
      diagnostics_.report(written.name.span, diag::kOnlyInSpecification, "a service's signature",
                          fmt::format("'service {} {{ function }}'", written.name.text));
      result_.symbols.add_lost(written.name.text);
    } else {
      const ServiceId id = next_id(model_.services);
      describe(model_.services.emplace_back(), written, prefix_of(written));
      result_.services.push_back({.specification = &written});
      model_.modules[module_].services.push_back(id);
      publish(Space::services, {Symbol::Kind::service, id});
    }
  }

  void bind_service(const syntax::Service& written) {
    const Name& name = written.name;
    const auto found = result_.symbols.in_module(Space::services, module_, name.text);
    if (found.empty()) {
      report_unknown_service(name);
      return;
    }
    ServiceSource& source = result_.services[found.front().id];
    if (source.implementation != nullptr) {
      diagnostics_.report(name.span, diag::kImplementedTwice, name.text)
          .note(source.implementation->name.span, diag::kFirstHere);
      return;
    }
    source.implementation = &written;
    if (!written.attributes.empty()) {
      diagnostics_.report(name.span, diag::kImplementationRenames, name.text);
    }
  }

  void report_unknown_service(const Name& name) {
    if (result_.symbols.is_lost(name.text)) {
      return;
    }
    ClosestName closest(name.text);
    for (const ServiceId service : model_.modules[module_].services) {
      closest.consider(model_.services[service].name.text);
    }
    diagnostics_
        .report(name.span, diag::kUnknownService, model_.modules[module_].name.text, name.text)
        .suggest(closest.best());
    result_.symbols.add_lost(closest.best());
  }

  // A second declaration of a name was reported, and is not expected to be implemented.
  [[nodiscard]] bool should_be_implemented(Space space, Symbol symbol) const {
    const Entity& entity = entity_of(model_, symbol);
    const auto published = result_.symbols.in_module(space, entity.module, entity.name.text);
    return !published.empty() && published.front().kind == symbol.kind &&
           published.front().id == symbol.id && !result_.symbols.is_lost(entity.name.text);
  }

  void require_implementations() {
    for (TypeId id = 0; id < model_.types.size(); ++id) {
      const TypeSource& source = result_.types[id];
      if (source.implementation == nullptr && needs_implementation(*source.specification) &&
          should_be_implemented(Space::types, {Symbol::Kind::type, id})) {
        report_unimplemented_type(model_.types[id]);
      }
    }
    for (ServiceId id = 0; id < model_.services.size(); ++id) {
      const Name& name = model_.services[id].name;
      if (result_.services[id].implementation == nullptr &&
          should_be_implemented(Space::services, {Symbol::Kind::service, id})) {
        diagnostics_.report(name.span, diag::kServiceNotImplemented, name.text, name.text);
      }
    }
  }

  // A misspelt `type` passes for a helper.
  void report_unimplemented_type(const Type& type) {
    Diagnostic& error = diagnostics_.report(type.name.span, diag::kTypeNotImplemented,
                                            type.name.text, type.name.text);
    ClosestName closest(type.name.text);
    for (const TypeId other : model_.modules[type.module].types) {
      closest.consider(model_.types[other].is_private ? model_.types[other].name.text : "");
    }
    for (const Symbol helper :
         result_.symbols.in_module(Space::types, type.module, closest.best())) {
      error.note(entity_of(model_, helper).name.span, diag::kHelperMayBeMisspelt, closest.best(),
                 type.name.text);
    }
  }

  Model& model_;
  Diagnostics& diagnostics_;
  Declarations result_;
  ModuleId module_ = 0;
  bool is_private_ = false;
};

}  // namespace

bool is_unusable(const TypeSource& source) {
  bool is_broken = source.implementation == nullptr && needs_implementation(source.first());
  source.for_each([&](const syntax::NamedType& part) { is_broken = is_broken || part.is_broken; });
  return is_broken;
}

bool needs_implementation(const syntax::NamedType& specification) {
  return specification.members.empty() && specification.base.empty() &&
         !specification.is_abstract && specification.is_typedef;
}

std::optional<Declarations> declare(const std::vector<File>& files, Model& model,
                                    Diagnostics& diagnostics) {
  return Declarer(model, diagnostics).run(files, true);
}

std::optional<Declarations> declare_unimplemented(const std::vector<File>& files, Model& model,
                                                  Diagnostics& diagnostics) {
  return Declarer(model, diagnostics).run(files, false);
}

}  // namespace sde::check
