#include "check/costs.hpp"

#include <unordered_map>

#include "check/evaluate.hpp"
#include "check/leaves.hpp"
#include "diagnostics/catalog.hpp"

namespace sde::check {
namespace {

using syntax::File;

bool names_another_file(std::string_view name, const File& own, const std::vector<File>& files,
                        const Model& model) {
  for (const File& file : files) {
    const ModuleId module = model.file_modules[file.id];
    if (&file != &own &&
        means_file(name, module == kNone ? "" : model.modules[module].name.text, file)) {
      return true;
    }
  }
  return false;
}

void check_relation(const syntax::Relation& relation, const File& own,
                    const std::vector<File>& files, Context& context) {
  bool is_met = relation.is_exclusion;
  std::string wanted;
  for (std::size_t index = 0; index < relation.names.size(); ++index) {
    const std::string& name = relation.names[index];
    const bool is_given = names_another_file(name, own, files, context.model);
    if (is_given && relation.is_exclusion) {
      context.report(relation.spans[index], diag::kExcludedIsGiven, name);
    }
    is_met = is_met || is_given;
    wanted.append(index == 0 ? "" : "' or '").append(name);
  }
  if (!is_met) {
    context.report(relation.span, diag::kNeedNotMet, wanted);
  }
}

template <typename Written>
Computed computed(Integer value, const Written& written, Scope scope, const Context& context) {
  Reliance reliance = reliance_of(written, scope, context.model, context.declarations);
  if (reliance.includes_references) {
    reliance.types.insert(reliance.types.end(), context.storage_types.begin(),
                          context.storage_types.end());
  }
  return {value, std::move(reliance)};
}

// What a member of a static struct takes at least, under any policy: unlike `sizeof`, it need not
// be rounded up.
Integer least_size(const syntax::Type& written, Scope scope, Context& context) {
  const Footprint one =
      natural_footprint(leaf_of(written, scope, context).value(), context.layouts, context.target);
  return measure(written, true, scope, context).value() / round_up(one.size, one.alignment) *
         one.size;
}

std::vector<Computed> pieces_of(const syntax::Expression& size, Scope scope, Context& context) {
  if (size.terms.size() != 1 || size.terms.front().kind != syntax::Term::Kind::size_of) {
    return {};
  }
  const Node leaf = leaf_of(size.types.front(), scope, context).value();
  if (leaf.kind != Node::Kind::embedded) {
    return {};
  }
  std::vector<Computed> pieces;
  const TypeSource& source = context.declarations.types[leaf.type.id];
  source.for_each([&](const syntax::NamedType& part) {
    const Scope inner{context.model.types[leaf.type.id].module, &part == source.implementation};
    for (const syntax::Member& member : part.members) {
      if (member.type && !member.is_inline && !member.width && !has_members(*member.type)) {
        const Integer least = least_size(*member.type, inner, context);
        pieces.push_back(computed(least, *member.type, inner, context));
        if (inner.sees_private) {
          pieces.back().reliance.types.push_back(leaf.type.id);
        }
      }
    }
  });
  return pieces;
}

}  // namespace

bool means_file(std::string_view name, std::string_view module, const File& file) {
  if (file.is_specification || file.stem.empty() || !name.ends_with(file.stem)) {
    return false;
  }
  name.remove_suffix(file.stem.size());
  return name.empty() || (name.ends_with('.') && name.substr(0, name.size() - 1) == module);
}

void check_needs_and_exclusions(const std::vector<File>& files, Context& context) {
  for (const File& file : files) {
    for (const syntax::Relation& relation : file.relations) {
      if (file.is_specification) {
        context.report(relation.span, diag::kOnlyInImplementation,
                       relation.is_exclusion ? "'excludes'" : "'needs'");
      } else {
        check_relation(relation, file, files, context);
      }
    }
  }
}

void evaluate_costs(const std::vector<File>& files, Context& context,
                    std::vector<StatedCost>* costs) {
  for (const File& file : files) {
    if (file.is_specification && !file.costs.empty()) {
      context.report(file.costs.front().name.span, diag::kOnlyInImplementation, "'cost'");
      continue;
    }
    const Scope scope{context.model.file_modules[file.id], true};
    std::unordered_map<std::string_view, Span> seen;
    for (const syntax::Cost& cost : file.costs) {
      if (const auto [first, is_new] = seen.emplace(cost.name.text, cost.name.span); !is_new) {
        context.report(cost.name.span, diag::kDeclaredTwice, cost.name.text)
            .note(first->second, diag::kFirstHere);
      }
      context.failed = false;
      const std::optional<Integer> value = evaluate(cost.value, scope, context);
      if (value && !context.failed && costs != nullptr) {
        costs->push_back({&cost, computed(*value, cost.value, scope, context),
                          pieces_of(cost.value, scope, context)});
      }
    }
  }
}

}  // namespace sde::check
