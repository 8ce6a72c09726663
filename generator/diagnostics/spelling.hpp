#pragma once

#include <cstddef>
#include <string_view>

namespace sde {

// Finds the candidate that a misspelt name most likely meant. The order of the candidates does
// not matter.
class ClosestName {
 public:
  explicit ClosestName(std::string_view written);

  void consider(std::string_view candidate);
  // Empty if none was close.
  [[nodiscard]] std::string_view best() const { return best_; }

 private:
  std::string_view written_;
  std::string_view best_;
  std::size_t distance_;
};

template <typename Names>
std::string_view closest_name(std::string_view written, const Names& candidates) {
  ClosestName closest(written);
  for (const std::string_view candidate : candidates) {
    closest.consider(candidate);
  }
  return closest.best();
}

}  // namespace sde
