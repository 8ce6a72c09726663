#include "choose/goals.hpp"

#include <algorithm>
#include <map>

#include "choose/messages.hpp"
#include "diagnostics/spelling.hpp"
#include "syntax/parse.hpp"

namespace sde::choose {
namespace {

using Written = syntax::Term::Kind;

// One side of an operator, without the parentheses that close on the other.
std::string_view trimmed(std::string_view side) {
  for (;;) {
    side.remove_prefix(side.find_first_not_of(" \t\r\n"));
    side = side.substr(0, side.find_last_not_of(" \t\r\n") + 1);
    const auto unclosed = std::ranges::count(side, '(') - std::ranges::count(side, ')');
    if (unclosed > 0 && side.starts_with('(')) {
      side.remove_prefix(1);
    } else if (unclosed < 0 && side.ends_with(')')) {
      side.remove_suffix(1);
    } else {
      return side;
    }
  }
}

bool compares(Operator op) {
  return op >= Operator::less && op <= Operator::not_equal;
}

// Whether both are comparisons, and no parentheses set one apart from the other.
bool are_chained(const syntax::Term& outer, const syntax::Term& inner, std::string_view text) {
  if (inner.kind != Written::apply || !compares(inner.op) || !compares(outer.op)) {
    return false;
  }
  const auto [first, last] = std::minmax(outer.span.begin, inner.span.begin);
  const std::string_view between = text.substr(first, last - first);
  return std::ranges::count(between, '(') == std::ranges::count(between, ')');
}

void reject_chained_comparison(const syntax::Expression& written, std::string_view text,
                               Diagnostics& diagnostics) {
  // The last term of each operand that no operator has taken yet.
  std::vector<const syntax::Term*> roots;
  for (const syntax::Term& term : written.terms) {
    for (int left = term.kind == Written::apply ? info(term.op).operands : 0; left > 0; --left) {
      if (are_chained(term, *roots.back(), text)) {
        diagnostics.report(term.span, kChainedComparison);
        return;
      }
      roots.pop_back();
    }
    roots.push_back(&term);
  }
}

// A cost that a file does not state counts 0, so a slip in its name would make the file win.
void warn_of_misspelt_costs(const Library& library, const std::vector<Wanted>& wanted,
                            Diagnostics& diagnostics) {
  std::map<std::string_view, std::size_t> statements;
  for (const syntax::File& file : library.files) {
    for (const syntax::Cost& cost : file.costs) {
      ++statements[cost.name.text];
    }
  }
  std::set<std::string_view> used;
  for (const Wanted& one : wanted) {
    used.insert(one.cost);
  }
  for (const syntax::File& file : library.files) {
    std::set<std::string_view> lacking = used;
    for (const syntax::Cost& cost : file.costs) {
      lacking.erase(cost.name.text);
    }
    for (const syntax::Cost& cost : file.costs) {
      const std::string_view name = cost.name.text;
      const std::string_view meant = closest_name(name, lacking);
      if (!meant.empty() && statements[name] == 1 && !used.contains(name)) {
        diagnostics.report(cost.name.span, kLoneCost, name).suggest(meant);
      }
    }
  }
}

bool is_condition(const Term& last) {
  return last.kind == Term::Kind::apply && (compares(last.op) || last.op == Operator::logical_not ||
                                            last.op >= Operator::logical_and);
}

class Reader {
 public:
  Reader(const Library& library, Sources& sources, Diagnostics& diagnostics)
      : sources_(sources), diagnostics_(diagnostics) {
    for (const syntax::File& file : library.files) {
      for (const syntax::Cost& cost : file.costs) {
        costs_.insert(cost.name.text);
      }
      if (!file.is_specification) {
        continue;
      }
      for (const syntax::Constant& constant : file.constants) {
        constants_.insert(constant.name.text);
      }
      for (const syntax::Enumeration& enumeration : file.enumerations) {
        for (const syntax::Enumerator& enumerator : enumeration.enumerators) {
          constants_.insert(enumerator.name.text);
        }
      }
    }
  }

  Goal read(const std::string& option, const std::string& text, bool is_limit) {
    const FileId id = sources_.add(option, text);
    Goal goal{.text = sources_.text(id)};
    std::optional<syntax::Expression> written =
        syntax::parse_expression(id, goal.text, diagnostics_);
    if (!written) {
      return goal;
    }
    reject_chained_comparison(*written, goal.text, diagnostics_);
    for (const syntax::Term& term : written->terms) {
      goal.formula.push_back(translate(term, *written));
    }
    goal.shown_text = trimmed(goal.text);
    goal.shown = goal.formula;
    if (is_limit && !is_condition(goal.formula.back())) {
      diagnostics_.report(written->span, kLimitIsNoCondition);
    } else if (is_limit) {
      split_comparison(goal, written->terms.back());
    }
    return goal;
  }

  std::vector<Wanted> wanted;
  syntax::File questions;

 private:
  static void split_comparison(Goal& goal, const syntax::Term& last) {
    if (!compares(last.op)) {
      return;
    }
    const auto [left, right] = operands_of(goal.formula);
    const bool shows_left =
        std::ranges::find(left, Term::Kind::quantity, &Term::kind) != left.end();
    const Terms shown = shows_left ? left : right;
    goal.shown.assign(shown.begin(), shown.end());
    goal.shown_text = trimmed(shows_left ? goal.text.substr(0, last.span.begin)
                                         : goal.text.substr(last.span.end));
    if (last.op <= Operator::less_equal) {
      goal.excess = applied(Operator::subtract, left, right);
    } else if (last.op <= Operator::greater_equal) {
      goal.excess = applied(Operator::subtract, right, left);
    }
  }

  Term translate(const syntax::Term& term, syntax::Expression& written) {
    if (term.kind == Written::number) {
      return {.value = term.value};
    }
    if (term.kind == Written::apply) {
      return {Term::Kind::apply, term.op};
    }
    const bool is_name = term.kind == Written::name || term.kind == Written::greatest;
    const std::string_view text = sources_.text(term.span);
    if (is_name && costs_.contains(text)) {
      return quantity({text, term.kind == Written::greatest});
    }
    if (term.kind == Written::greatest ||
        (is_name && written.paths[term.value].size() == 1 && !constants_.contains(text))) {
      diagnostics_.report(term.span, kUnknownCost, text).suggest(closest_name(text, costs_));
      return {};
    }
    return quantity({.cost = ask(term, written), .is_size = !is_name});
  }

  // The question's name is no identifier, so no file's cost can have it.
  std::string_view ask(syntax::Term term, syntax::Expression& written) {
    syntax::Expression alone{.span = term.span};
    if (term.kind == Written::name) {
      alone.paths.push_back(written.paths[term.value]);
    } else {
      alone.types.push_back(std::move(written.types[term.value]));
    }
    term.value = 0;
    alone.terms.push_back(term);
    const std::string name =
        fmt::format("{} {}", static_cast<int>(term.kind), sources_.text(term.span));
    for (const syntax::Cost& question : questions.costs) {
      if (question.name.text == name) {
        return question.name.text;
      }
    }
    const std::string_view kept = sources_.text(sources_.add("", name));
    questions.costs.push_back({{kept, term.span}, std::move(alone)});
    return kept;
  }

  Term quantity(Wanted one) {
    const auto index = static_cast<std::size_t>(std::ranges::find(wanted, one) - wanted.begin());
    if (index == wanted.size()) {
      wanted.push_back(one);
    }
    return {.kind = Term::Kind::quantity, .value = index};
  }

  Sources& sources_;
  Diagnostics& diagnostics_;
  std::set<std::string_view> costs_;
  std::set<std::string_view> constants_;
};

}  // namespace

std::string Goal::describe(std::span<const Range> quantities) const {
  return fmt::format("{} = {}", shown_text, range_of(shown, quantities).value().least);
}

std::optional<Goals> read_goals(const std::string& objective_option, const std::string& objective,
                                const std::vector<std::string>& limits, Library& library,
                                Sources& sources, Diagnostics& diagnostics) {
  Reader reader(library, sources, diagnostics);
  Goals goals{reader.read(objective_option, objective, false)};
  for (const std::string& limit : limits) {
    goals.limits.push_back(reader.read("--limit", limit, true));
  }
  goals.wanted = std::move(reader.wanted);
  warn_of_misspelt_costs(library, goals.wanted, diagnostics);
  reader.questions.id = static_cast<FileId>(library.files.size());
  library.slots[Library::kCommon].alternatives.front().push_back(reader.questions.id);
  library.files.push_back(std::move(reader.questions));
  library.modules.emplace_back();
  return diagnostics.errors_reported() == 0 ? std::optional(std::move(goals)) : std::nullopt;
}

std::vector<Formula> formulas_of(const std::vector<Goal>& goals) {
  std::vector<Formula> formulas;
  formulas.reserve(goals.size());
  for (const Goal& goal : goals) {
    formulas.push_back(goal.formula);
  }
  return formulas;
}

}  // namespace sde::choose
