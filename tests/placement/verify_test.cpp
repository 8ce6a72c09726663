#include "placement/verify.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "brute_force.hpp"
#include "placement/place.hpp"
#include "problems.hpp"
#include "support/catch.hpp"

namespace sde::placement::testing {
namespace {

std::string verdict(std::string_view text, const std::vector<Bits>& offsets, Bits limit = 128) {
  return find_violation(parse(text), offsets, limit).value_or("valid");
}

std::string overlap(std::string_view item) {
  return std::string(item) + " overlaps an item that is in no other arm of its unions";
}

bool any_collide(const Problem& problem, const std::vector<Bits>& offsets) {
  for (std::size_t second = 0; second < offsets.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (collide(problem, first, offsets[first], second, offsets[second])) {
        return true;
      }
    }
  }
  return false;
}

TEST_CASE("the verifier accepts sound layouts") {
  CHECK(verdict("", {}, 0) == "valid");
  CHECK(verdict("4/4 :3 :5", {0, 32, 35}, 40) == "valid");
  CHECK(verdict("{ 4/4 | 2/2 { 2/2 | 1/1 } }", {0, 0, 16, 24}) == "valid");
}

TEST_CASE("the verifier names a misplaced item") {
  CHECK(verdict("1/1 4/4", {0, 16}) == "item 1 at bit 16 is not aligned to 32 bits");
  CHECK(verdict("4/4", {32}, 63) == "item 0 at bit 32 ends after bit 63");
  CHECK(verdict("1/1@2", {8}) == "item 0 at bit 8 is pinned to bit 16");
  CHECK(verdict("1/1 1/1", {0}) == "1 offsets for 2 items");
  SECTION("even if its end wraps around") {
    CHECK(verdict(":8", {std::numeric_limits<Bits>::max()}) ==
          "item 0 at bit 18446744073709551615 ends after bit 128");
  }
}

TEST_CASE("the verifier finds each kind of overlap") {
  SECTION("by one bit") {
    CHECK(verdict(":3 :3", {0, 2}) == overlap("item 1 at bit 2"));
  }
  SECTION("within an arm") {
    CHECK(verdict("{ 2/1 1/1 | 4/4 }", {0, 8, 0}) == overlap("item 1 at bit 8"));
  }
  SECTION("between an arm and an outer item, whichever starts first") {
    CHECK(verdict("2/1 { 2/1 | 1/1 }", {0, 8, 16}) == overlap("item 1 at bit 8"));
    CHECK(verdict("2/1 { 2/1 | 1/1 }", {8, 0, 0}) == overlap("item 0 at bit 8"));
  }
  SECTION("between two unions") {
    CHECK(verdict("{ 1/1 | 2/1 } { 1/1 | 1/1 }", {0, 0, 16, 8}) == overlap("item 3 at bit 8"));
  }
  SECTION("behind an overlap that is allowed") {
    CHECK(verdict("{ 8/1 1/1 | 1/1 }", {0, 32, 8}) == overlap("item 1 at bit 32"));
  }
}

TEST_CASE("pins conflict only where items may not overlap") {
  CHECK_FALSE(find_pin_conflict(parse("4/4@0 4/4@4 4/4")).has_value());
  CHECK_FALSE(find_pin_conflict(parse("{ 4/4@0 | 4/4@0 }")).has_value());
  const auto conflict = find_pin_conflict(parse("1/1 { 1/1@2 | 1/1@8 } 4/4@0"));
  REQUIRE(conflict.has_value());
  CHECK(conflict->first == 1);
  CHECK(conflict->second == 3);
}

TEST_CASE("the verifier and the pin check agree with a look at every pair") {
  constexpr std::uint64_t kRounds = 5000;
  std::uint64_t faulty = 0;
  for (std::uint64_t seed = 0; seed < kRounds; ++seed) {
    Problem problem = random_problem(seed, 2 + (seed % 7), {.unions = 50, .pins = 0});
    Random random(~seed);
    std::vector<Bits> offsets;
    for (Item& item : problem.items) {
      item.pin = random.below(600) / item.alignment * item.alignment;
      offsets.push_back(*item.pin);
    }
    INFO(describe(problem));
    const bool collides = any_collide(problem, offsets);
    faulty += collides ? 1 : 0;
    REQUIRE(find_violation(problem, offsets, kMaxBits).has_value() == collides);
    const auto conflict = find_pin_conflict(problem);
    REQUIRE(conflict.has_value() == collides);
    if (conflict) {
      const auto [first, second] = *conflict;
      REQUIRE(first < second);
      REQUIRE(collide(problem, first, offsets[first], second, offsets[second]));
    }
  }
  CHECK(faulty > kRounds / 4);
  CHECK(faulty < kRounds * 3 / 4);
}

}  // namespace
}  // namespace sde::placement::testing
