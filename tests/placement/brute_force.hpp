// The rules of placement, restated as plainly as possible and with no regard for speed.
#pragma once

#include <cstddef>
#include <vector>

#include "placement/problem.hpp"

namespace sde::placement::testing {

// Whether two items would share a bit that they may not share.
bool collide(const Problem& problem, std::size_t first, Bits first_offset, std::size_t second,
             Bits second_offset);

struct Score {
  // Rounded up to the granule.
  Bits size = 0;
  // The end of the last unpinned hot item, rounded up to a byte.
  Bits hot_end = 0;
};

Score score(const Problem& problem, const std::vector<Bits>& offsets);

// The least size, and at that size the least hot end.
Score best_score(const Problem& problem);

// Each item at the next aligned offset after all earlier ones in its way. Pins are not honoured.
std::vector<Bits> declared_offsets(const Problem& problem);

}  // namespace sde::placement::testing
