#include "check/order.hpp"

#include <algorithm>

#include "diagnostics/catalog.hpp"
#include "source/limits.hpp"

namespace sde::check {
namespace {

struct Need {
  enum class How : std::uint8_t { value, embeds, expands };
  Symbol symbol;
  Span span;
  How how = How::value;
  // Of the use within its type.
  std::uint32_t depth = 0;
};

// How large a type's tree is. Accessors reach into embedded types that hold references, so those
// count too.
struct Bulk {
  std::uint64_t members = 0;
  std::uint32_t depth = 0;
  bool holds_references = false;
};

// What one entity needs, read from its text alone.
class Survey {
 public:
  Survey(const Model& model, const Declarations& declarations, Symbol symbol)
      : model_(model), declarations_(declarations) {
    const Entity& entity = entity_of(model, symbol);
    scope_ = {entity.module, entity.is_private};
    if (symbol.kind == Symbol::Kind::type) {
      declarations.types[symbol.id].for_each([&](const syntax::NamedType& part) {
        scope_.sees_private = &part == declarations.types[symbol.id].implementation;
        add_named_type(part);
      });
    } else if (symbol.kind == Symbol::Kind::constant) {
      add_constant(symbol.id);
    } else {
      add_enumeration(symbol.id);
    }
  }

  Survey(const Model& model, const Declarations& declarations, const syntax::Expression& expression,
         Scope scope)
      : model_(model), declarations_(declarations), scope_(scope) {
    add_expression(expression);
  }

  Survey(const Model& model, const Declarations& declarations, const syntax::Type& measured,
         Scope scope)
      : model_(model), declarations_(declarations), scope_(scope) {
    add_type(measured, Need::How::value, 0);
  }

  std::vector<Need> needs;
  Bulk own;
  // Also under `sizeof`.
  bool names_reference = false;

 private:
  void add_constant(ConstantId id) {
    const ConstantSource& source = declarations_.constants[id];
    scope_.preferred = model_.constants[id].enumeration;
    if (source.value != nullptr) {
      add_expression(*source.value);
    } else if (source.previous != kNone) {
      needs.push_back({{Symbol::Kind::constant, source.previous}, model_.constants[id].name.span});
    }
  }

  void add_enumeration(EnumId id) {
    for (const ConstantId enumerator : model_.enumerations[id].enumerators) {
      needs.push_back(
          {{Symbol::Kind::constant, enumerator}, model_.constants[enumerator].name.span});
    }
    if (const auto& underlying = declarations_.enumerations[id]->underlying) {
      add_type(*underlying, Need::How::value, 0);
    }
  }

  void add_named_type(const syntax::NamedType& type) {
    if (!type.base.empty()) {
      add_name(Space::types, type.base, Need::How::expands, 1);
    }
    if (type.case_value) {
      add_expression(*type.case_value);
    }
    add_attributes(type.attributes);
    add_members(type.members, 0);
  }

  void add_members(const std::vector<syntax::Member>& members, std::uint32_t depth) {
    for (const syntax::Member& member : members) {
      for (const syntax::Expression& label : member.labels) {
        add_expression(label);
      }
      if (member.width) {
        add_expression(*member.width);
      }
      add_attributes(member.attributes);
      if (member.type) {
        add_type(*member.type, member.is_inline ? Need::How::expands : Need::How::embeds, depth);
      }
    }
  }

  void add_attributes(const std::vector<syntax::Attribute>& attributes) {
    for (const syntax::Attribute& attribute : attributes) {
      const std::string_view name = attribute.name.text;
      own.holds_references = own.holds_references || name == "trace";
      if (attribute.argument && (name == "align" || name == "at" || name == "live")) {
        add_expression(*attribute.argument);
      }
    }
  }

  void add_type(const syntax::Type& type, Need::How how, std::uint32_t depth) {
    for (const syntax::Dimension& dimension : type.dimensions) {
      ++depth;
      if (dimension.length) {
        add_expression(*dimension.length);
      }
    }
    names_reference = names_reference || type.kind == syntax::Type::Kind::reference;
    const bool has_members = type.parts && !type.parts->members.empty();
    if (how != Need::How::value) {
      own.members += has_members ? 0 : 1;
      own.depth = std::max(own.depth, depth);
      own.holds_references = own.holds_references || type.kind == syntax::Type::Kind::reference;
    }
    if (type.kind == syntax::Type::Kind::name && (type.parts || !scalar_named(type.name.text))) {
      add_name(Space::types, path_of(type), how, depth + 1);
    } else if (has_members) {
      add_members(type.parts->members, depth + 1);
    } else if (type.parts) {
      for (const syntax::Expression& argument : type.parts->arguments) {
        add_expression(argument);
      }
    }
  }

  void add_expression(const syntax::Expression& expression) {
    for (const syntax::Path& path : expression.paths) {
      add_name(Space::values, path, Need::How::value, 0);
    }
    for (const syntax::Type& type : expression.types) {
      add_type(type, Need::How::value, 0);
    }
  }

  // An ambiguous value may yet be settled by the enum of a tag, which is then needed anyway.
  void add_name(Space space, std::span<const Name> path, Need::How how, std::uint32_t depth) {
    const std::vector<Symbol> found = declarations_.symbols.candidates(space, path, scope_, model_);
    if (found.size() == 1) {
      needs.push_back({found.front(), syntax::span_of(path), how, depth});
    }
  }

  const Model& model_;
  const Declarations& declarations_;
  Scope scope_;
};

// Depth first with a stack of its own, since a chain of needs may be as long as the input.
class Sorter {
 public:
  Sorter(const Model& model, const Declarations& declarations, Diagnostics& diagnostics)
      : model_(model), declarations_(declarations), diagnostics_(diagnostics) {
    states_[0].resize(model.types.size());
    states_[1].resize(model.enumerations.size());
    states_[2].resize(model.constants.size());
    bulks_.resize(model.types.size());
  }

  std::optional<std::vector<Symbol>> run() {
    for (const auto kind :
         {Symbol::Kind::constant, Symbol::Kind::enumeration, Symbol::Kind::type}) {
      for (std::uint32_t id = 0; id < states_[static_cast<std::size_t>(kind)].size(); ++id) {
        if (state_of({kind, id}) == State::unseen && !sort_from({kind, id})) {
          return std::nullopt;
        }
      }
    }
    return std::move(order_);
  }

 private:
  enum class State : std::uint8_t { unseen, open, done };
  struct Visit {
    Symbol symbol;
    Survey survey;
    std::size_t next = 0;
  };

  State& state_of(Symbol symbol) {
    return states_[static_cast<std::size_t>(symbol.kind)][symbol.id];
  }

  void open(Symbol symbol) {
    state_of(symbol) = State::open;
    stack_.push_back({symbol, Survey(model_, declarations_, symbol)});
  }

  bool sort_from(Symbol first) {
    open(first);
    while (!stack_.empty()) {
      Visit& visit = stack_.back();
      if (visit.next < visit.survey.needs.size()) {
        const Symbol needed = visit.survey.needs[visit.next++].symbol;
        if (state_of(needed) == State::unseen) {
          open(needed);
        } else if (state_of(needed) == State::open) {
          report_cycle(needed);
        }
        continue;
      }
      if (visit.symbol.kind == Symbol::Kind::type && !weigh(visit)) {
        return false;
      }
      state_of(visit.symbol) = State::done;
      order_.push_back(visit.symbol);
      stack_.pop_back();
    }
    return true;
  }

  bool weigh(const Visit& visit) {
    Bulk bulk = visit.survey.own;
    for (const Need& need : visit.survey.needs) {
      if (need.symbol.kind != Symbol::Kind::type || need.how == Need::How::value) {
        continue;
      }
      const Bulk& inner = bulks_[need.symbol.id];
      if (need.how == Need::How::expands || inner.holds_references) {
        bulk.members += std::max<std::uint64_t>(inner.members, 1) - 1;
        bulk.depth = std::max(bulk.depth, need.depth + inner.depth);
        bulk.holds_references = bulk.holds_references || inner.holds_references;
      }
    }
    bulks_[visit.symbol.id] = bulk;
    const Span span = model_.types[visit.symbol.id].name.span;
    if (bulk.members > limits::kMembers) {
      diagnostics_.report(span, diag::kTooManyMembers, limits::kMembers);
    } else if (bulk.depth > limits::kNesting) {
      diagnostics_.report(span, diag::kNestedTooDeeply, limits::kNesting);
    }
    return bulk.members <= limits::kMembers && bulk.depth <= limits::kNesting;
  }

  void report_cycle(Symbol start) {
    constexpr std::size_t kMostSteps = 8;
    const auto first =
        std::find_if(stack_.rbegin(), stack_.rend(),
                     [&](const Visit& visit) {
                       return visit.symbol.kind == start.kind && visit.symbol.id == start.id;
                     })
            .base() -
        1;
    const auto last_need = [](const Visit& visit) { return visit.survey.needs[visit.next - 1]; };
    const bool is_containment = std::all_of(first, stack_.end(), [&](const Visit& visit) {
      const Need need = last_need(visit);
      if (need.how == Need::How::value) {
        return false;
      }
      const syntax::NamedType& written = declarations_.types[visit.symbol.id].first();
      return !written.is_alias &&
             (written.base.empty() || syntax::span_of(written.base) != need.span);
    });
    const std::string_view name = entity_of(model_, start).name.text;
    const Span span = last_need(*first).span;
    Diagnostic& error = is_containment
                            ? diagnostics_.report(span, diag::kContainsItself, name, name)
                            : diagnostics_.report(span, diag::kDependsOnItself, name);
    for (auto visit = first + 1; visit != stack_.end() && error.notes.size() < kMostSteps;
         ++visit) {
      const Need need = last_need(*visit);
      error.note(need.span, diag::kThroughUse, entity_of(model_, visit->symbol).name.text,
                 entity_of(model_, need.symbol).name.text);
    }
  }

  const Model& model_;
  const Declarations& declarations_;
  Diagnostics& diagnostics_;
  std::array<std::vector<State>, 3> states_;
  std::vector<Bulk> bulks_;
  std::vector<Visit> stack_;
  std::vector<Symbol> order_;
};

Reliance follow_needs(const Survey& first, const Model& model, const Declarations& declarations) {
  Reliance reliance;
  std::set<std::pair<Symbol::Kind, std::uint32_t>> seen;
  std::vector<Symbol> waiting;
  const auto take = [&](const Survey& survey) {
    reliance.includes_references = reliance.includes_references || survey.names_reference;
    for (const Need& need : survey.needs) {
      if (seen.emplace(need.symbol.kind, need.symbol.id).second) {
        waiting.push_back(need.symbol);
      }
    }
  };
  take(first);
  while (!waiting.empty()) {
    const Symbol symbol = waiting.back();
    waiting.pop_back();
    if (symbol.kind == Symbol::Kind::type) {
      reliance.types.push_back(symbol.id);
    }
    take(Survey(model, declarations, symbol));
  }
  return reliance;
}

}  // namespace

std::optional<std::vector<Symbol>> order_by_need(const Model& model,
                                                 const Declarations& declarations,
                                                 Diagnostics& diagnostics) {
  return Sorter(model, declarations, diagnostics).run();
}

Reliance reliance_of(const syntax::Expression& expression, Scope scope, const Model& model,
                     const Declarations& declarations) {
  return follow_needs(Survey(model, declarations, expression, scope), model, declarations);
}

Reliance reliance_of(const syntax::Type& measured, Scope scope, const Model& model,
                     const Declarations& declarations) {
  return follow_needs(Survey(model, declarations, measured, scope), model, declarations);
}

}  // namespace sde::check
