// Problems for the tests, written by hand or drawn from a seed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "placement/problem.hpp"

namespace sde::placement::testing {

// Reads a problem such as "3/4 1/1@0 :5! { 2/2 | 3/1 :7 }". There `3/4` is 3 bytes aligned to 4,
// `:5` a bit-field, `@0` a pin in bytes and `!` hot; braces hold a union and bars part its arms.
// The granule is the greatest alignment, as for a static type.
Problem parse(std::string_view text);

// For the message of a failed test: every number in bits, and each item's scope in brackets.
std::string describe(const Problem& problem);

// How often each feature is drawn, in percent.
struct Mix {
  std::uint64_t unions = 20;
  std::uint64_t bit_fields = 20;
  std::uint64_t odd_sizes = 40;
  std::uint64_t pins = 8;
  std::uint64_t hot = 0;
};

// The same problem on every host. Its pins do not conflict.
Problem random_problem(std::uint64_t seed, std::size_t item_count, const Mix& mix);

// SplitMix64. The standard distributions differ between libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t below(std::uint64_t limit);
  bool chance(std::uint64_t percent) { return below(100) < percent; }

 private:
  std::uint64_t state_;
};

}  // namespace sde::placement::testing
