#include "choose/choose.hpp"

#include <algorithm>

#include "choose/messages.hpp"
#include "choose/obstacles.hpp"
#include "choose/quantities.hpp"
#include "choose/search.hpp"

namespace sde::choose {
namespace {

Problem problem_of(const Library& library, const std::vector<Rule>& rules) {
  Problem problem;
  for (const Slot& slot : library.slots) {
    problem.sizes.push_back(slot.alternatives.size());
  }
  for (const Rule& rule : rules) {
    problem.clauses.push_back(rule.clause);
  }
  return problem;
}

Combination describe(const Choice& choice, const Problem& problem, const Goals& goals,
                     const Library& library, const Sources& sources) {
  const std::vector<Range> values = measure(problem, choice);
  const std::vector<FileId> files = library.files_of(choice);
  Combination combination{.figures = {goals.objective.describe(values)},
                          .implementations = implementations_among(files, library, sources)};
  for (const Goal& limit : goals.limits) {
    std::string figure = limit.describe(values);
    if (limit.shown.size() < limit.formula.size() &&
        std::ranges::find(combination.figures, figure) == combination.figures.end()) {
      combination.figures.push_back(std::move(figure));
    }
  }
  for (const FileId id : files) {
    if (library.files[id].is_specification) {
      combination.specifications.push_back(sources.path(id));
    }
  }
  return combination;
}

Outcome rank(Library& library, const Request& request, const Target& target, Policy policy,
             Sources& sources, Budget& budget, Diagnostics& diagnostics) {
  const std::optional<Goals> goals =
      read_goals(request.maximizes ? "--maximize" : "--minimize", request.objective, request.limits,
                 library, sources, diagnostics);
  if (!goals) {
    return {.has_faulty_expression = true};
  }
  const std::vector<Rule> rules = list_rules(library, diagnostics);
  const Problem bare = problem_of(library, rules);
  if (!find_any(bare, {}, bare.all_alternatives(), 0, budget)) {
    report_contradiction(bare, rules, budget, diagnostics);
    return {};
  }

  Appraiser appraiser(library, bare, target, policy, sources, budget, diagnostics);
  Problem problem = bare;
  problem.quantities = appraiser.tabulate(goals->wanted);
  const Formula& written = goals->objective.formula;
  const std::vector<Solution> best =
      find_best(problem, request.maximizes ? applied(Operator::negate, written) : written,
                formulas_of(goals->limits), request.runners_up + 1, budget);
  if (best.empty()) {
    report_limits_in_the_way(problem, *goals, budget, diagnostics);
  }
  Outcome outcome;
  for (const Solution& solution : best) {
    appraiser.require_sound(solution.choice);
    outcome.ranking.push_back(describe(solution.choice, problem, *goals, library, sources));
  }
  return outcome;
}

}  // namespace

Outcome choose(const std::vector<std::string>& given,
               const std::vector<std::string>& import_directories, const Request& request,
               const Target& target, Policy policy, Sources& sources, Diagnostics& diagnostics) {
  Budget budget(request.max_steps);
  try {
    Library library =
        load_library({given, request.offered, import_directories}, sources, budget, diagnostics);
    return rank(library, request, target, policy, sources, budget, diagnostics);
  } catch (const OutOfSteps&) {
    diagnostics.report({}, kOutOfSteps, request.max_steps);
    return {};
  } catch (const Refused&) {
    return {};
  }
}

}  // namespace sde::choose
