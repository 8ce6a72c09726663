#include "emit/plan.hpp"

#include <algorithm>

#include "emit/module_graph.hpp"
#include "emit/sort_unique.hpp"

namespace sde::emit {
namespace {

// Every enum and named type that the type's C mentions.
template <typename Visit>
void for_each_mention(const Type& type, const Visit& visit) {
  const auto named = [](TypeId id) { return ValueType{.kind = ValueType::Kind::named, .id = id}; };
  for (const Node& node : type.nodes) {
    if (node.type.id != kNone) {
      visit(node.type);
    }
  }
  if (type.base != kNone) {
    visit(named(type.base));
  }
  if (type.family) {
    for (const TypeId subtype : type.family->cases) {
      visit(named(subtype));
    }
  }
  if (type.word) {
    for (const WordArm& arm : type.word->arms) {
      if (arm.type.id != kNone) {
        visit(arm.type);
      }
    }
  }
}

ModuleId module_of(const ValueType& type, const Model& model) {
  return type.kind == ValueType::Kind::named ? model.types[type.id].module
                                             : model.enumerations[type.id].module;
}

void expose(const Model& model, Plan& plan) {
  std::vector<TypeId> waiting;
  for (TypeId id = 0; id < model.types.size(); ++id) {
    plan.exposed_types.push_back(!model.types[id].is_private);
    if (plan.exposed_types.back()) {
      waiting.push_back(id);
    }
  }
  for (const Enumeration& enumeration : model.enumerations) {
    plan.exposed_enumerations.push_back(!enumeration.is_private);
  }
  while (!waiting.empty()) {
    const Type& type = model.types[waiting.back()];
    waiting.pop_back();
    for_each_mention(type, [&](const ValueType& used) {
      if (used.kind == ValueType::Kind::enumeration) {
        plan.exposed_enumerations[used.id] = true;
      } else if (!plan.exposed_types[used.id]) {
        plan.exposed_types[used.id] = true;
        waiting.push_back(used.id);
      }
    });
  }
}

void find_always_dynamic(const Model& model, Plan& plan) {
  plan.always_dynamic.assign(model.types.size(), true);
  for (TypeId id : model.type_order) {
    if (model.types[id].is_dynamic() || model.types[id].is_abstract) {
      continue;
    }
    for (; id != kNone && plan.always_dynamic[id]; id = model.types[id].base) {
      plan.always_dynamic[id] = false;
    }
  }
}

Graph find_needs(const Model& model, Plan& plan) {
  Graph needs(model.modules.size());
  plan.private_needs.resize(model.modules.size());
  for (TypeId id = 0; id < model.types.size(); ++id) {
    const ModuleId module = model.types[id].module;
    std::vector<ModuleId>& list = (plan.exposed_types[id] ? needs : plan.private_needs)[module];
    for_each_mention(model.types[id], [&](const ValueType& used) {
      if (module_of(used, model) != module) {
        list.push_back(module_of(used, model));
      }
    });
  }
  for (const Service& service : model.services) {
    const auto need = [&](const ValueType& used) {
      if (used.id != kNone) {
        needs[service.module].push_back(module_of(used, model));
      }
    };
    need(service.result);
    for (const Parameter& parameter : service.parameters) {
      need(parameter.type);
    }
  }
  std::ranges::for_each(needs, sort_unique);
  std::ranges::for_each(plan.private_needs, sort_unique);
  return needs;
}

// A header ends by including its private one if a user's header may need that.
Graph with_private_includes(Graph needs, const Model& model, const Plan& plan) {
  for (ModuleId module = 0; module < needs.size(); ++module) {
    if (std::ranges::any_of(model.modules[module].includes, &Include::needs_private_header)) {
      const std::vector<ModuleId>& more = plan.private_needs[module];
      needs[module].insert(needs[module].end(), more.begin(), more.end());
    }
  }
  return needs;
}

}  // namespace

Plan make_plan(const Model& model) {
  Plan plan;
  expose(model, plan);
  const Graph needs = find_needs(model, plan);
  const Graph shortcuts = find_shortcuts(with_private_includes(needs, model, plan));
  for (std::vector<ModuleId>& modules : group_cycles(needs)) {
    plan.units.push_back({std::move(modules)});
  }
  std::vector<Unit*> unit_of(model.modules.size());
  for (Unit& unit : plan.units) {
    for (const ModuleId module : unit.modules) {
      unit_of[module] = &unit;
      unit.needs.insert(unit.needs.end(), needs[module].begin(), needs[module].end());
    }
    std::erase_if(unit.needs, [&](ModuleId other) { return unit_of[other] == &unit; });
    sort_unique(unit.needs);
    const std::vector<ModuleId>& first = shortcuts[unit.modules.front()];
    unit.needs.insert(unit.needs.begin(), first.begin(), first.end());
  }
  const References& references = model.references;
  plan.has_references = references.barrier || references.encode;
  find_always_dynamic(model, plan);
  for (const TypeId id : model.type_order) {
    const Type& type = model.types[id];
    plan.has_references = plan.has_references || type.root().holds_references;
    unit_of[type.module]->types.push_back(id);
  }
  return plan;
}

}  // namespace sde::emit
