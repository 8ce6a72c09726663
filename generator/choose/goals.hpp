#pragma once

#include "choose/formula.hpp"
#include "choose/library.hpp"

// The expressions of the command line.
namespace sde::choose {

// A cost as the files state it. A size or a constant passes for a cost too, named by its own text.
struct Wanted {
  std::string_view cost;
  bool is_greatest = false;
  bool is_size = false;
  // 0 for the whole. From 1 on, one of the members whose sizes it holds.
  std::size_t piece = 0;

  bool operator==(const Wanted&) const = default;
};

struct Goal {
  std::string_view text;
  Formula formula;
  // What a report shows of it: the side of a comparison that varies, or else all of it.
  std::string_view shown_text;
  Formula shown;
  // How far a comparison by `<`, `<=`, `>` or `>=` is from holding. Empty for any other formula.
  Formula excess;

  // As `flash = 1200`.
  [[nodiscard]] std::string describe(std::span<const Range> quantities) const;
};

struct Goals {
  Goal objective;
  std::vector<Goal> limits;
  // The formulas' quantities.
  std::vector<Wanted> wanted;
};

// Adds a file to the library's common slot, whose costs are the sizes and constants that they read.
// Nothing if one is malformed or names an unknown cost.
std::optional<Goals> read_goals(const std::string& objective_option, const std::string& objective,
                                const std::vector<std::string>& limits, Library& library,
                                Sources& sources, Diagnostics& diagnostics);

std::vector<Formula> formulas_of(const std::vector<Goal>& goals);

}  // namespace sde::choose
