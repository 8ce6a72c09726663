// JSON reports through `sdec diff`. A form feed parts the old one from the new.
#include "diagnostics/render.hpp"
#include "diff/compare.hpp"
#include "fuzz.hpp"

namespace sde::fuzz {
namespace {

std::optional<std::size_t> count_differences(std::string_view before, std::string_view after) {
  Diagnostics diagnostics;
  const auto differences = diff::compare({"old", before}, {"new", after}, diagnostics);
  render(diagnostics, {}, false);
  require(differences.has_value() == (diagnostics.errors_reported() == 0),
          "a refusal has an error, and nothing else has");
  return differences ? std::optional(differences->size()) : std::nullopt;
}

void try_input(std::string_view input) {
  const std::string_view first = input.substr(0, input.find('\f'));
  require(count_differences(first, first).value_or(0) == 0, "a report is the same as itself");
  if (first.size() < input.size()) {
    count_differences(first, input.substr(first.size() + 1));
  }
}

}  // namespace
}  // namespace sde::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sde::fuzz::try_input(sde::fuzz::as_text(data, size));
  return 0;
}
