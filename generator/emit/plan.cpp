#include "emit/plan.hpp"

#include <algorithm>

namespace sde::emit {
namespace {

using Graph = std::vector<std::vector<ModuleId>>;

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
  for (const TypeId subtype : type.family ? type.family->cases : std::vector<TypeId>()) {
    visit(named(subtype));
  }
  for (const WordArm& arm : type.word ? type.word->arms : std::vector<WordArm>()) {
    if (arm.type.id != kNone) {
      visit(arm.type);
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

void sort_unique(std::vector<ModuleId>& modules) {
  std::ranges::sort(modules);
  modules.erase(std::unique(modules.begin(), modules.end()), modules.end());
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

// Appends the modules that are reached from `first`, each after those that it reaches.
void walk(const Graph& graph, ModuleId first, std::vector<bool>& seen, std::vector<ModuleId>& out) {
  std::vector<std::pair<ModuleId, std::size_t>> stack;
  const auto enter = [&](ModuleId module) {
    if (!seen[module]) {
      seen[module] = true;
      stack.emplace_back(module, 0);
    }
  };
  enter(first);
  while (!stack.empty()) {
    const auto [module, next] = stack.back();
    if (next < graph[module].size()) {
      ++stack.back().second;
      enter(graph[module][next]);
    } else {
      out.push_back(module);
      stack.pop_back();
    }
  }
}

// Kosaraju's algorithm for strongly connected components.
std::vector<Unit> group_cycles(const Graph& needs) {
  Graph needed_by(needs.size());
  std::vector<ModuleId> finished;
  std::vector<bool> seen(needs.size());
  for (ModuleId module = 0; module < needs.size(); ++module) {
    walk(needs, module, seen, finished);
    for (const ModuleId other : needs[module]) {
      needed_by[other].push_back(module);
    }
  }
  std::vector<Unit> units;
  seen.assign(needs.size(), false);
  for (; !finished.empty(); finished.pop_back()) {
    if (!seen[finished.back()]) {
      walk(needed_by, finished.back(), seen, units.emplace_back().modules);
      std::ranges::sort(units.back().modules);
    }
  }
  return units;
}

}  // namespace

Plan make_plan(const Model& model) {
  Plan plan;
  expose(model, plan);
  const Graph needs = find_needs(model, plan);
  plan.units = group_cycles(needs);
  std::vector<Unit*> unit_of(model.modules.size());
  for (Unit& unit : plan.units) {
    for (const ModuleId module : unit.modules) {
      unit_of[module] = &unit;
      unit.needs.insert(unit.needs.end(), needs[module].begin(), needs[module].end());
    }
    std::erase_if(unit.needs, [&](ModuleId other) { return unit_of[other] == &unit; });
    sort_unique(unit.needs);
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
