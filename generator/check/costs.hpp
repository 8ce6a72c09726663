#pragma once

#include <string_view>
#include <vector>

#include "check/context.hpp"
#include "check/order.hpp"

// What an .imp says for the sake of choosing among several: `cost`, `needs` and `excludes`.
namespace sde::check {

struct Computed {
  Integer value = 0;
  Reliance reliance;
};

struct StatedCost {
  const syntax::Cost* written = nullptr;
  Computed whole;
  // If it is just the size of a struct: those of some members, which add up to no more. The members
  // of the specification come first.
  std::vector<Computed> pieces;
};

// Whether a name in `needs` or `excludes` means this file, which implements `module`.
bool means_file(std::string_view name, std::string_view module, const syntax::File& file);

void check_needs_and_exclusions(const std::vector<syntax::File>& files, Context& context);

// Those that have a value are added to `costs`, unless that is null.
void evaluate_costs(const std::vector<syntax::File>& files, Context& context,
                    std::vector<StatedCost>* costs);

}  // namespace sde::check
