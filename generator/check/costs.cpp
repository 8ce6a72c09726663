#include "check/costs.hpp"

#include <unordered_map>

#include "check/evaluate.hpp"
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
        Reliance reliance = reliance_of(cost.value, scope, context.model, context.declarations);
        if (reliance.includes_references) {
          reliance.types.insert(reliance.types.end(), context.storage_types.begin(),
                                context.storage_types.end());
        }
        costs->push_back({&cost, *value, std::move(reliance)});
      }
    }
  }
}

}  // namespace sde::check
