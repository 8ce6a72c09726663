#include "brute_force.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace sde::placement::testing {
namespace {

Bits next_multiple(Bits value, Bits of) {
  return (value + of - 1) / of * of;
}

bool in_different_arms(const Problem& problem, std::size_t first, std::size_t second) {
  const std::vector<Scope>& scopes = problem.scopes;
  for (ScopeId left = problem.items[first].scope; left != 0; left = scopes[left].parent) {
    for (ScopeId right = problem.items[second].scope; right != 0; right = scopes[right].parent) {
      if (left != right && scopes[left].union_id == scopes[right].union_id) {
        return true;
      }
    }
  }
  return false;
}

Score including(Score so_far, const Problem& problem, std::size_t index, Bits offset) {
  const Item& item = problem.items[index];
  so_far.size = std::max(so_far.size, next_multiple(offset + item.size, problem.granule));
  if (item.hot && !item.pin) {
    so_far.hot_end = std::max(so_far.hot_end, next_multiple(offset + item.size, 8));
  }
  return so_far;
}

// Tries every order, each item going to its lowest free offset. That finds a best layout: taken in
// the order of its offsets, no item lands higher than it lies there.
class EveryOrder {
 public:
  explicit EveryOrder(const Problem& problem) : problem_(problem) {
    Score pins;
    for (std::size_t index = 0; index < problem.items.size(); ++index) {
      const std::optional<Bits> pin = problem.items[index].pin;
      offsets_.push_back(pin);
      pins = pin ? including(pins, problem, index, *pin) : pins;
    }
    extend(pins);
  }

  [[nodiscard]] Score best() const { return best_; }

 private:
  void extend(Score so_far) {
    if (std::pair(so_far.size, so_far.hot_end) >= std::pair(best_.size, best_.hot_end)) {
      return;
    }
    bool all_placed = true;
    for (std::size_t index = 0; index < offsets_.size(); ++index) {
      if (!offsets_[index]) {
        all_placed = false;
        const Bits offset = lowest_free_offset(index, 0);
        offsets_[index] = offset;
        extend(including(so_far, problem_, index, offset));
        offsets_[index].reset();
      }
    }
    if (all_placed) {
      best_ = so_far;
    }
  }

  [[nodiscard]] Bits lowest_free_offset(std::size_t index, Bits from) const {
    const Bits offset = next_multiple(from, problem_.items[index].alignment);
    for (std::size_t other = 0; other < offsets_.size(); ++other) {
      if (offsets_[other] && collide(problem_, index, offset, other, *offsets_[other])) {
        return lowest_free_offset(index, *offsets_[other] + problem_.items[other].size);
      }
    }
    return offset;
  }

  const Problem& problem_;
  std::vector<std::optional<Bits>> offsets_;
  Score best_{.size = std::numeric_limits<Bits>::max()};
};

}  // namespace

bool collide(const Problem& problem, std::size_t first, Bits first_offset, std::size_t second,
             Bits second_offset) {
  return first_offset < second_offset + problem.items[second].size &&
         second_offset < first_offset + problem.items[first].size &&
         !in_different_arms(problem, first, second);
}

Score score(const Problem& problem, const std::vector<Bits>& offsets) {
  Score result;
  for (std::size_t index = 0; index < offsets.size(); ++index) {
    result = including(result, problem, index, offsets[index]);
  }
  return result;
}

Score best_score(const Problem& problem) {
  return EveryOrder(problem).best();
}

std::vector<Bits> declared_offsets(const Problem& problem) {
  std::vector<Bits> offsets;
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    Bits start = 0;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      if (!in_different_arms(problem, earlier, index)) {
        start = std::max(start, offsets[earlier] + problem.items[earlier].size);
      }
    }
    offsets.push_back(next_multiple(start, problem.items[index].alignment));
  }
  return offsets;
}

}  // namespace sde::placement::testing
