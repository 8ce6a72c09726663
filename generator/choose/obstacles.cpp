#include "choose/obstacles.hpp"

#include <algorithm>

#include "choose/messages.hpp"
#include "choose/search.hpp"

namespace sde::choose {
namespace {

template <typename Demand, typename Test>
void drop_the_blameless(std::vector<Demand>& demands, const Test& can_be_met) {
  for (std::size_t index = demands.size(); index-- > 0;) {
    std::vector<Demand> others = demands;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    if (!can_be_met(others)) {
      demands = std::move(others);
    }
  }
}

std::string listed(const std::vector<Goal>& limits) {
  std::string text;
  for (const Goal& limit : limits) {
    const bool is_last = &limit == &limits.back();
    text += fmt::format("{}'{}'", text.empty() ? "" : is_last ? " and " : ", ", limit.text);
  }
  return text;
}

std::vector<Goal> without(std::vector<Goal> limits, const Goal& one) {
  std::erase_if(limits, [&](const Goal& other) { return other.text == one.text; });
  return limits;
}

class Examiner {
 public:
  Examiner(const Problem& problem, Budget& budget, Diagnostics& diagnostics)
      : problem_(problem), budget_(budget), diagnostics_(diagnostics) {}

  bool can_be_met(const std::vector<Goal>& limits) {
    return find_any(problem_, formulas_of(limits), problem_.all_alternatives(), 0, budget_)
        .has_value();
  }

  bool report_hopeless(const std::vector<Goal>& limits) {
    bool is_any = false;
    for (const Goal& limit : limits) {
      if (!can_be_met({limit})) {
        is_any = true;
        const std::optional<std::string> best = nearest(limit, {});
        Diagnostic& error = diagnostics_.report({}, kLimitUnmet, listed({limit}));
        if (best) {
          error.note({}, kNearest, *best);
        }
      }
    }
    return is_any;
  }

  // Where it is enough to ease one limit, the note says how far.
  void report_conflict(const std::vector<Goal>& limits) {
    std::vector<Goal> guilty = limits;
    drop_the_blameless(guilty, [&](const std::vector<Goal>& some) { return can_be_met(some); });
    Diagnostic advice;
    for (const Goal& limit : guilty) {
      const std::vector<Goal> rivals = without(guilty, limit);
      if (const auto best = nearest(limit, without(limits, limit))) {
        advice.note({}, kNearestWithin, limits.size() == 2 ? listed(rivals) : "the other limits",
                    *best);
      } else if (const auto partial = nearest(limit, rivals)) {
        advice.note({}, kNearestWithin, listed(rivals), *partial);
      }
    }
    diagnostics_.report({}, kLimitsConflict, listed(guilty)).notes = std::move(advice.notes);
  }

 private:
  std::optional<std::string> nearest(const Goal& limit, const std::vector<Goal>& kept) {
    if (limit.excess.empty()) {
      return std::nullopt;
    }
    const std::vector<Solution> best =
        find_best(problem_, limit.excess, formulas_of(kept), 1, budget_);
    if (best.empty()) {
      return std::nullopt;
    }
    return limit.describe(measure(problem_, best.front().choice));
  }

  const Problem& problem_;
  Budget& budget_;
  Diagnostics& diagnostics_;
};

}  // namespace

void report_contradiction(const Problem& problem, std::vector<Rule> rules, Budget& budget,
                          Diagnostics& diagnostics) {
  drop_the_blameless(rules, [&](const std::vector<Rule>& some) {
    Problem eased{problem.sizes};
    for (const Rule& rule : some) {
      eased.clauses.push_back(rule.clause);
    }
    return find_any(eased, {}, eased.all_alternatives(), 0, budget).has_value();
  });
  Diagnostic& error = diagnostics.report({}, kRulesContradict);
  for (const Rule& rule : rules) {
    if (rule.span.file != kNoFile) {
      error.note(rule.span, kRuleInTheWay);
    }
  }
}

void report_limits_in_the_way(const Problem& problem, const Goals& goals, Budget& budget,
                              Diagnostics& diagnostics) {
  Examiner examiner(problem, budget, diagnostics);
  if (examiner.report_hopeless(goals.limits)) {
    return;
  }
  if (examiner.can_be_met(goals.limits)) {
    diagnostics.report({}, kObjectiveFaults, goals.objective.text);
  } else {
    examiner.report_conflict(goals.limits);
  }
}

}  // namespace sde::choose
