// Problems on which a quadratic step or a deep recursion would not go unnoticed.
#include <cstddef>
#include <string>
#include <string_view>

#include "brute_force.hpp"
#include "checked_place.hpp"
#include "problems.hpp"
#include "support/catch.hpp"

namespace sde::placement::testing {
namespace {

std::string repeat(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t index = 0; index < count; ++index) {
    result += text;
  }
  return result;
}

Bits proved_bytes(const std::string& text) {
  const Problem problem = parse(text);
  const Solution solution = checked_place(problem);
  CHECK(solution.minimal);
  return score(problem, solution.offsets).size / 8;
}

TEST_CASE("a million plain members") {
  CHECK(proved_bytes(repeat("1/1 8/8 2/2 4/4 ", 250'000)) == 3'750'000);
}

TEST_CASE("a hundred thousand holes, each filled") {
  CHECK(proved_bytes(repeat("3/4 1/1 ", 100'000)) == 400'000);
}

TEST_CASE("a hundred thousand bit-fields") {
  CHECK(proved_bytes(repeat(":3 :5 ", 50'000)) == 50'000);
}

TEST_CASE("a union of a hundred thousand arms") {
  CHECK(proved_bytes("1/1 { " + repeat("1/1 8/8 | ", 100'000) + "}") == 16);
  CHECK(proved_bytes("1/1 { " + repeat("1/1@3 8/8 | ", 100'000) + "}") == 16);
}

TEST_CASE("a thousand arms that each need the search") {
  CHECK(proved_bytes("{ " + repeat("3/4 2/2 3/1 | ", 1000) + "}") == 8);
}

TEST_CASE("unions nested 256 deep") {
  CHECK(proved_bytes(repeat("1/1 { 2/2 | ", 256) + "8/8 " + repeat("} ", 256)) == 264);
}

TEST_CASE("a few awkward members among many plain ones") {
  std::string text = "3/4 2/2 3/1 ";
  Bits bytes = 8;
  for (Bits size = 8; size <= 8000; size += 8) {
    text += std::to_string(size) + "/8 ";
    bytes += size;
  }
  CHECK(proved_bytes(text) == bytes);
}

TEST_CASE("a search that is cut short says so, and still beats declaration order") {
  const Problem problem =
      random_problem(1, 1000, {.unions = 0, .bit_fields = 0, .odd_sizes = 100, .pins = 0});
  const Solution solution = checked_place(problem);
  CHECK_FALSE(solution.minimal);
  CHECK(score(problem, solution.offsets).size < score(problem, declared_offsets(problem)).size);
}

}  // namespace
}  // namespace sde::placement::testing
