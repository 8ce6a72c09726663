#pragma once

#include <bit>
#include <cstdint>

namespace sde::placement {

// Work is counted in steps and never in time, so that every host stops at the same point.
class Budget {
 public:
  explicit Budget(std::uint64_t steps) : left_(steps) {}

  void spend(std::uint64_t steps) { left_ -= steps < left_ ? steps : left_; }
  void spend_on_sorting(std::uint64_t count) {
    spend(count * static_cast<std::uint64_t>(std::bit_width(count)));
  }
  void grant(std::uint64_t steps) { left_ += steps; }
  void forfeit() { left_ = 0; }
  [[nodiscard]] bool exhausted() const { return left_ == 0; }

 private:
  std::uint64_t left_;
};

}  // namespace sde::placement
