#include <array>
#include <cstddef>
#include <cstdint>

#include "brute_force.hpp"
#include "checked_place.hpp"
#include "problems.hpp"
#include "support/catch.hpp"

namespace sde::placement::testing {
namespace {

constexpr std::array kMixes{
    Mix{},
    Mix{.hot = 30},
    Mix{.unions = 0, .bit_fields = 0, .odd_sizes = 100, .pins = 0},
    Mix{.unions = 35, .bit_fields = 0, .odd_sizes = 80, .pins = 0, .hot = 15},
    Mix{.unions = 35, .bit_fields = 50, .odd_sizes = 70, .pins = 0},
    Mix{.unions = 30, .bit_fields = 30, .odd_sizes = 70, .pins = 25, .hot = 15},
    Mix{.unions = 0, .bit_fields = 60, .odd_sizes = 80, .pins = 20},
};

Problem problem_for(std::uint64_t seed, std::size_t item_count) {
  return random_problem(seed, item_count, kMixes.at(seed % kMixes.size()));
}

TEST_CASE("size and hot end are those that brute force finds") {
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    const Problem problem = problem_for(seed, 2 + (seed % 6));
    INFO(describe(problem));
    const Solution solution = checked_place(problem);
    const Score found = score(problem, solution.offsets);
    const Score best = best_score(problem);
    REQUIRE(found.size == best.size);
    REQUIRE(found.hot_end == best.hot_end);
    REQUIRE(solution.minimal);
  }
}

TEST_CASE("problems of up to twelve items are proved minimal") {
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    const Problem problem = problem_for(seed, 8 + (seed % 5));
    INFO(describe(problem));
    REQUIRE(checked_place(problem).minimal);
  }
}

TEST_CASE("no layout is larger than declaration order") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Problem problem = random_problem(seed, 1 + (seed % 40), {.pins = 0, .hot = 5});
    INFO(describe(problem));
    REQUIRE(score(problem, checked_place(problem).offsets).size <=
            score(problem, declared_offsets(problem)).size);
  }
}

// Layouts are binary interfaces. If this fails, some user's type has changed its layout, or does so
// from one host to another. The larger problems run into the step limits.
TEST_CASE("layouts never change") {
  std::uint64_t digest = 0;
  std::size_t unproved = 0;
  for (std::uint64_t seed = 0; seed < 1040; ++seed) {
    const std::size_t item_count = seed < 1000 ? 1 + (seed % 16) : 15 * (seed - 999);
    const Solution solution = checked_place(problem_for(seed, item_count));
    unproved += solution.minimal ? 0 : 1;
    for (const Bits offset : solution.offsets) {
      digest = (digest ^ offset) * 0x100000001b3;
    }
  }
  CHECK(unproved == 10);
  CHECK(digest == 0x4f28137c4a7149);
}

}  // namespace
}  // namespace sde::placement::testing
