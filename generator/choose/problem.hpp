#pragma once

#include <bit>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <vector>

#include "model/scalar.hpp"

// A choice as numbers alone. Each slot, usually a module, takes exactly one of its alternatives.
namespace sde::choose {

// Some alternatives of one slot, a bit for each.
using Mask = std::uint64_t;
inline constexpr std::size_t kMostAlternatives = 64;

// For each slot, the alternatives that are still open, or the one that was taken.
using Domains = std::vector<Mask>;
using Choice = std::vector<std::size_t>;

constexpr Mask only(std::size_t alternative) {
  return Mask{1} << alternative;
}

constexpr std::size_t first_of(Mask mask) {
  return static_cast<std::size_t>(std::countr_zero(mask));
}

constexpr bool has_several(Mask mask) {
  return (mask & (mask - 1)) != 0;
}

template <typename Visit>
void for_each_in(Mask mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) {
    visit(first_of(mask));
  }
}

struct Literal {
  std::size_t slot = 0;
  Mask mask = 0;
};

// At least one literal must hold. No two are of one slot.
using Clause = std::vector<Literal>;

// A number that depends on a few slots.
struct Table {
  std::vector<std::size_t> slots;
  // The first slot varies fastest. Nothing where the clauses allow no choice.
  std::vector<std::optional<Integer>> values;
};

// The sum of some tables, or else the greatest of them and 0.
struct Quantity {
  bool is_greatest = false;
  std::vector<Table> parts;
  // In place of the parts, if they would be too large: it is then known only for a whole choice.
  std::function<Integer(const Choice&)> late;
  bool is_never_negative = false;
  // The index of a sum that is never greater, and so stands in for a late one in the bounds.
  std::optional<std::size_t> floor;

  [[nodiscard]] bool is_sum() const { return !is_greatest && !late; }
};

struct Problem {
  // For each slot, how many alternatives it has.
  std::vector<std::size_t> sizes;
  std::vector<Clause> clauses;
  std::vector<Quantity> quantities;

  [[nodiscard]] Domains all_alternatives() const {
    Domains domains;
    for (const std::size_t size : sizes) {
      domains.push_back(~Mask{0} >> (kMostAlternatives - size));
    }
    return domains;
  }

  [[nodiscard]] std::size_t index_in(const Table& table, const Choice& choice) const {
    std::size_t index = 0;
    std::size_t stride = 1;
    for (const std::size_t slot : table.slots) {
      index += choice[slot] * stride;
      stride *= sizes[slot];
    }
    return index;
  }

  // Visits each of the table's slots with its alternative in that entry.
  template <typename Visit>
  void for_each_of_entry(const Table& table, std::size_t index, const Visit& visit) const {
    for (const std::size_t slot : table.slots) {
      visit(slot, index % sizes[slot]);
      index /= sizes[slot];
    }
  }
};

struct OutOfSteps : std::exception {};

// Bounds the work in steps, so that the outcome does not depend on the machine.
class Budget {
 public:
  explicit Budget(std::uint64_t steps) : steps_(steps) {}

  void spend(std::uint64_t steps) {
    spent_ += steps;
    if (spent_ > steps_) {
      throw OutOfSteps();
    }
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }

 private:
  std::uint64_t steps_;
  std::uint64_t spent_ = 0;
};

}  // namespace sde::choose
