#pragma once

#include "choose/inequality.hpp"
#include "choose/weights.hpp"

namespace sde::choose {

// The choices within the domains whose quantities lie within the ranges.
struct Region {
  Domains domains;
  std::vector<Range> ranges;
};

// What narrowing a region has learnt about where to look first.
struct Hints {
  // By `Narrower::index_of`: the share of the room under the limits that an alternative takes.
  std::vector<double> burdens;
  // For each slot: how far its alternatives lie apart, in what the limits care about.
  std::vector<double> spreads;
  // Quantities whose ranges are too wide to settle some inequality.
  std::vector<std::size_t> vague;
};

// Takes from a region what cannot meet the clauses and the inequalities, and never anything else.
class Narrower {
 public:
  // The objective must stay at or below a ceiling, which may change between calls.
  Narrower(const Problem& problem, Terms objective, const std::vector<Formula>& limits);

  // Nothing if no choice is left.
  std::optional<Hints> narrow(Region& region, Integer ceiling);

  [[nodiscard]] std::size_t index_of(std::size_t slot, std::size_t alternative) const {
    return starts_[slot] + alternative;
  }
  // How often a clause of this slot has emptied a region.
  [[nodiscard]] std::size_t conflicts(std::size_t slot) const { return conflicts_[slot]; }
  // Those of several slots. If there are any, the shares depend on the region.
  [[nodiscard]] const std::vector<const Table*>& coupled_tables() const { return coupled_; }

 private:
  struct Row {
    Inequality inequality;
    // Those that make its rests wide.
    std::vector<std::size_t> quantities;
    // What each alternative adds to its sums, at least.
    std::vector<Integer> loads;
    // Divides every difference between two loads of one slot.
    Integer grain = 0;
    // In the current region: how much the loads may pass their least, and how much they can.
    Integer room = 0;
    Integer spread = 0;
    bool is_vague = false;
  };

  void add_row(Inequality inequality);
  bool project_tables(Domains& domains);
  bool project(const Quantity& quantity, const Table& table, Domains& domains,
               std::vector<Range>& shares) const;
  void load_row(Row& row, const Domains& domains) const;
  bool propagate(Region& region);
  bool apply_clause(const Clause& clause, Domains& domains);
  bool apply_range(std::size_t quantity, Region& region) const;
  bool apply_row(Row& row, Region& region);
  bool apply_blend(Region& region, Hints& hints);
  [[nodiscard]] Range loads_of(const Row& row, std::size_t slot, Mask domain) const;

  const Problem& problem_;
  std::vector<std::size_t> starts_;
  // For each quantity and alternative, what that alternative brings to it.
  std::vector<std::vector<Range>> shares_;
  // The objective's is first. The last ones, two for each, keep the ranged sums in their ranges.
  std::vector<Row> rows_;
  Integer objective_constant_ = 0;
  // The quantities that some rest reads.
  std::vector<std::size_t> ranged_;
  std::size_t first_range_row_ = 0;
  std::vector<const Table*> coupled_;
  bool is_projected_ = false;
  std::vector<std::size_t> conflicts_;
  std::vector<Range> slot_loads_;
  Knapsacks knapsacks_;
};

}  // namespace sde::choose
