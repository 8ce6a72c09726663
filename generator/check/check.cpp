#include "check/check.hpp"

#include <algorithm>
#include <unordered_map>

#include "check/attributes.hpp"
#include "check/costs.hpp"
#include "check/draft.hpp"
#include "check/evaluate.hpp"
#include "check/families.hpp"
#include "check/leaves.hpp"
#include "check/modules.hpp"
#include "check/order.hpp"
#include "check/references.hpp"
#include "check/relations.hpp"
#include "check/words.hpp"
#include "diagnostics/catalog.hpp"
#include "model/c_words.hpp"

namespace sde::check {
namespace {

Scope scope_of(const Entity& entity) {
  return {entity.module, entity.is_private};
}

void check_attributes(const syntax::Declaration& written, Scope scope, Context& context) {
  Attributes unused;
  read_attributes(written.attributes, Site::declaration, scope, context, unused);
}

bool check_constant(ConstantId id, Context& context) {
  const ConstantSource& source = context.declarations.constants[id];
  Constant& constant = context.model.constants[id];
  if (source.is_broken) {
    return false;
  }
  const Scope scope{constant.module, constant.is_private, constant.enumeration};
  check_attributes(*source.written, scope, context);
  if (source.value != nullptr) {
    evaluate_into(constant, *source.value, scope, context);
  } else if (source.previous != kNone) {
    constant.value = context.model.constants[source.previous].value + 1;
    return context.sound_constants[source.previous];
  }
  return true;
}

std::optional<Scalar> underlying_type(const syntax::Type& written, Scope scope, Context& context) {
  const bool is_name = written.kind == syntax::Type::Kind::name && written.dimensions.empty();
  const std::optional<Node> leaf = is_name ? leaf_of(written, scope, context) : Node{};
  if (leaf && (leaf->kind != Node::Kind::scalar || !is_integer(leaf->scalar) || leaf->endian)) {
    context.report(written.name.span, diag::kNotAnIntegerType, written.name.text);
  }
  return leaf && !context.failed ? std::optional(leaf->scalar) : std::nullopt;
}

bool check_enumeration(EnumId id, Context& context) {
  const syntax::Enumeration& written = *context.declarations.enumerations[id];
  Enumeration& enumeration = context.model.enumerations[id];
  if (written.is_broken) {
    return false;
  }
  check_attributes(written, scope_of(enumeration), context);
  Range& needed = enumeration.values;
  bool is_sound = true;
  for (const ConstantId enumerator : enumeration.enumerators) {
    const Integer value = context.model.constants[enumerator].value;
    needed = {std::min(needed.least, value), std::max(needed.most, value)};
    is_sound = is_sound && context.sound_constants[enumerator];
    enumeration.counts_from_zero =
        enumeration.counts_from_zero && value == enumerator - enumeration.enumerators.front();
  }
  const std::optional<Scalar> underlying =
      written.underlying ? underlying_type(*written.underlying, scope_of(enumeration), context)
                         : narrowest_integer(needed).value_or(Scalar::i64);
  if (!underlying) {
    return false;
  }
  enumeration.underlying = *underlying;
  const Range range = range_of(Node{.scalar = *underlying}, context.target);
  for (const ConstantId one : enumeration.enumerators) {
    const Constant& enumerator = context.model.constants[one];
    if (context.sound_constants[one] && !range.holds(enumerator.value)) {
      context.report(enumerator.name.span, diag::kOutOfRange,
                     fmt::format("an enumerator of {}", info(*underlying).name), range.least,
                     range.most, enumerator.value);
      break;
    }
  }
  return is_sound;
}

bool check_type(TypeId id, Context& context) {
  if (is_unusable(context.declarations.types[id])) {
    return false;
  }
  resolve_base(id, context);
  if (context.failed) {
    return false;
  }
  Type& type = context.model.types[id];
  const Draft draft = build_tree(id, context);
  resolve_draft(id, draft, context);
  if (context.failed) {
    return false;
  }
  check_nesting(type, draft, context);
  join_family(id, context);
  std::optional<TypeLayout> layout;
  if (!context.failed) {
    layout = lay_out(type, type.policy, context.model, context.layouts, context.target,
                     context.diagnostics);
  }
  if (layout) {
    context.layouts[id] = std::move(*layout);
    context.model.type_order.push_back(id);
  }
  return layout.has_value();
}

bool check_service(ServiceId id, Context& context) {
  const ServiceSource& source = context.declarations.services[id];
  const syntax::Service& written = *source.specification;
  Service& service = context.model.services[id];
  if (written.is_broken) {
    return false;
  }
  context.failed = false;
  const Scope scope = scope_of(service);
  check_attributes(written, scope, context);
  const bool takes_void = written.parameters.size() == 1 && is_void(written.parameters[0].type) &&
                          written.parameters[0].name.empty();
  std::unordered_map<std::string_view, Span> names;
  for (const syntax::Parameter& parameter :
       std::span(written.parameters).subspan(takes_void ? 1 : 0)) {
    const Name& name = parameter.name;
    if (const auto [first, is_new] = names.emplace(name.text, name.span);
        !is_new && !name.empty()) {
      context.report(name.span, diag::kDeclaredTwice, name.text)
          .note(first->second, diag::kFirstHere);
    }
    service.parameters.push_back(
        {passed_type(parameter.type, scope, context).value_or(ValueType{}), name.text});
  }
  if (written.result && !is_void(*written.result)) {
    service.result = passed_type(*written.result, scope, context).value_or(ValueType{});
  }
  if (source.implementation != nullptr && source.implementation->bound) {
    const syntax::Function& bound = *source.implementation->bound;
    service.function = c_function(bound.name, bound.is_inline, context);
    service.implementation_doc = source.implementation->doc;
  }
  return !context.failed && !service.function.name.empty();
}

// Headers come after the types, where they can use them, unless the types may need them.
void place_includes(const std::vector<syntax::File>& files, Context& context) {
  Model& model = context.model;
  std::vector<bool> module_names_ctype(model.modules.size());
  for (const syntax::File& file : files) {
    if (context.names_ctype[file.id]) {
      module_names_ctype[model.file_modules[file.id]] = true;
    }
  }
  for (const syntax::File* file : in_canonical_order(files)) {
    const ModuleId module = model.file_modules[file->id];
    const bool defines_functions = context.names_inline_function[file->id];
    for (const syntax::Directive& directive : file->directives) {
      if (directive.kind == syntax::Directive::Kind::include && module != kNone) {
        // C++ accepts a second declaration of a library function only after the library's own.
        const std::string_view header = directive.argument.text;
        const bool is_library =
            header.ends_with(".h") && is_library_header(header.substr(0, header.size() - 2));
        const bool comes_first = is_library || context.names_ctype[file->id] ||
                                 (module_names_ctype[module] && !defines_functions);
        model.modules[module].includes.push_back(
            {directive.argument, comes_first, defines_functions});
      }
    }
  }
}

void check_in_order(const std::vector<Symbol>& order, Context& context) {
  for (const Symbol symbol : order) {
    context.failed = false;
    if (symbol.kind == Symbol::Kind::type) {
      context.sound_types[symbol.id] = check_type(symbol.id, context) && !context.failed;
    } else if (symbol.kind == Symbol::Kind::constant) {
      context.sound_constants[symbol.id] = check_constant(symbol.id, context) && !context.failed;
    } else {
      context.sound_enumerations[symbol.id] =
          check_enumeration(symbol.id, context) && !context.failed;
    }
  }
}

}  // namespace

std::optional<Program> check(const std::vector<syntax::File>& files, const Target& target,
                             Policy default_policy, Diagnostics& diagnostics,
                             std::vector<StatedCost>* costs) {
  Program program{.target = target};
  Model& model = program.model;
  const std::optional<Declarations> declarations = declare(files, model, diagnostics);
  const auto order = declarations ? order_by_need(model, *declarations, diagnostics) : std::nullopt;
  if (!declarations || !order) {
    return std::nullopt;
  }
  program.layouts.resize(model.types.size());
  Context context{model,
                  program.layouts,
                  *declarations,
                  target,
                  default_policy,
                  diagnostics,
                  std::vector<bool>(model.types.size()),
                  std::vector<bool>(model.constants.size()),
                  std::vector<bool>(model.enumerations.size()),
                  std::vector<bool>(files.size()),
                  std::vector<bool>(files.size())};
  configure_references(files, context);
  const bool has_sound_references = !context.failed;
  check_in_order(*order, context);
  for (Module& module : model.modules) {
    std::erase_if(module.services, [&](ServiceId id) { return !check_service(id, context); });
  }
  context.failed = false;
  settle_relations(context);
  const bool is_coherent =
      has_sound_references && !context.failed && !declarations->has_rejected_names;
  for (const TypeId id : model.type_order) {
    reject_underaligned_targets(model.types[id], context);
  }
  place_includes(files, context);
  check_needs_and_exclusions(files, context);
  evaluate_costs(files, context, costs);
  return is_coherent ? std::optional(std::move(program)) : std::nullopt;
}

}  // namespace sde::check
