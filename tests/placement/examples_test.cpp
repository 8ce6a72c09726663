#include <string>
#include <string_view>

#include "brute_force.hpp"
#include "checked_place.hpp"
#include "problems.hpp"
#include "support/catch.hpp"

namespace sde::placement::testing {
namespace {

// Offsets as "byte" or "byte.bit", then the size in bytes: "4 0 5.3 = 8". It must be proved least.
std::string layout_of(const Problem& problem) {
  const Solution solution = checked_place(problem);
  CHECK(solution.minimal);
  std::string text;
  for (const Bits offset : solution.offsets) {
    text += std::to_string(offset / 8);
    text += offset % 8 == 0 ? " " : "." + std::to_string(offset % 8) + " ";
  }
  return text + "= " + std::to_string(score(problem, solution.offsets).size / 8);
}

std::string layout_of(std::string_view text) {
  return layout_of(parse(text));
}

std::string unrounded_layout_of(std::string_view text) {
  Problem problem = parse(text);
  problem.granule = 8;
  return layout_of(problem);
}

TEST_CASE("members of 1, 8, 2 and 4 bytes take 16, not 24") {
  const Problem problem = parse("1/1 8/8 2/2 4/4");
  CHECK(score(problem, declared_offsets(problem)).size == 24 * 8);
  CHECK(layout_of(problem) == "14 0 12 8 = 16");
}

TEST_CASE("types on which greedy placement fails get their least size") {
  CHECK(layout_of("3/4 2/2 3/1") == "0 6 3 = 8");
  CHECK(layout_of("1/1@0 2/2 3/1") == "0 4 1 = 6");
  CHECK(layout_of("3/1 { 2/2 | 3/1 }") == "3 0 0 = 6");
  CHECK(layout_of("1/4 3/4 2/1") == "0 4 1 = 8");
}

TEST_CASE("nothing takes no room") {
  CHECK(layout_of("") == "= 0");
  CHECK(layout_of("{ | }") == "= 0");
  CHECK(layout_of("{ | 2/2 | { | } } 1/1") == "0 2 = 4");
}

TEST_CASE("ties go by falling alignment, then by declaration") {
  CHECK(layout_of("1/1 4/4 3/1 12/4 2/2 4/4") == "22 0 23 4 20 16 = 28");
  SECTION("whether or not a union is present") {
    CHECK(layout_of("1/1 4/4 3/1 { 12/4 } 2/2 4/4") == "22 0 23 4 20 16 = 28");
  }
  SECTION("and a union counts as its most aligned item") {
    CHECK(layout_of("1/1 4/4 { 2/2 | 1/1 8/8 }") == "9 12 0 8 0 = 16");
  }
}

TEST_CASE("outer members fill the holes that all arms leave") {
  CHECK(layout_of("1/1 { 8/8 1/1 | 4/4 4/4 2/2 } 4/4") == "10 0 8 0 4 8 12 = 16");
}

TEST_CASE("arms that need different orders each get their own") {
  CHECK(layout_of("{ 3/4 2/2 3/1 | 4/4 1/1 3/1 }") == "0 6 3 0 4 5 = 8");
}

TEST_CASE("the search proves what no sum of sizes shows") {
  CHECK(layout_of("{ 5/1 | 4/4 } { 5/1 | 4/4 } { 5/1 | 4/4 }") == "0 0 5 8 12 12 = 20");
}

TEST_CASE("padding that nothing can fill counts towards the proof") {
  CHECK(layout_of("3/4 3/4 3/4 3/4 4/1") == "0 4 8 12 15 = 20");
}

TEST_CASE("pinned items stay, and others fill in around them") {
  SECTION("a base's holes and tail") {
    CHECK(layout_of("1/1@0 8/8@8 1/1@16 4/4 2/2 4/4 1/1") == "0 8 16 4 2 20 1 = 24");
  }
  SECTION("a pin in one arm is no obstacle in another") {
    CHECK(layout_of("{ 4/4@0 | 4/4 | 1/1@1 2/2 }") == "0 0 1 2 = 4");
  }
  SECTION("a subtype avoids every arm of its base") {
    CHECK(layout_of("{ 1/1@0 | 1/1@2 } 2/1 1/1") == "0 2 3 1 = 5");
  }
  SECTION("a distant pin") {
    CHECK(layout_of("8/8@1000000000000 1/1") == "1000000000000 0 = 1000000000008");
  }
}

TEST_CASE("a small granule sends a ragged item to the end") {
  CHECK(layout_of("5/8 8/8") == "0 8 = 16");
  CHECK(unrounded_layout_of("5/8 8/8") == "8 0 = 13");
}

TEST_CASE("hot items come first") {
  CHECK(layout_of("8/8 4/4 1/1! 2/2!") == "8 4 2 0 = 16");
  SECTION("with cold ones arranged to make up for it") {
    CHECK(layout_of("8/8 15/1 1/1!") == "16 1 0 = 24");
  }
  SECTION("in every arm") {
    CHECK(layout_of("{ 8/8 8/8! | 4/4 4/4! } 8/8") == "8 0 4 0 16 = 24");
  }
  SECTION("ahead of the cold part of a hot union") {
    CHECK(layout_of("{ 8/8 8/8! | 4/4 } 8/8!") == "16 8 8 0 = 24");
  }
  SECTION("but never at a cost in size") {
    CHECK(unrounded_layout_of("8/8 1/1 1/1!") == "0 9 8 = 10");
  }
}

TEST_CASE("bit-fields lie together, in order and unsplit where that is free") {
  CHECK(layout_of(":3 4/4 :4 1/1 :2") == "4 0 4.3 6 5 = 8");
  SECTION("a wide one is aligned to its container") {
    CHECK(layout_of("1/1 :16 :16") == "4 0 2 = 5");
  }
  SECTION("order gives way first") {
    CHECK(layout_of(":5 :5 :3 :3") == "0 1 0.5 1.5 = 2");
  }
  SECTION("then containers") {
    CHECK(layout_of(":5 :5 :6") == "0 0.5 1.2 = 2");
  }
  SECTION("then togetherness") {
    CHECK(layout_of("3/4 3/4 :8 :8") == "0 4 3 7 = 8");
  }
  SECTION("those of an arm can share a byte with outer ones") {
    CHECK(layout_of(":4 { :4 | :3 }") == "0 0.4 0.4 = 1");
  }
  SECTION("a hot one leads") {
    CHECK(layout_of(":4 :4!") == "0.4 0 = 1");
  }
  SECTION("a raised alignment holds") {
    CHECK(layout_of(":3 :3/4") == "1 0 = 4");
  }
}

}  // namespace
}  // namespace sde::placement::testing
