#pragma once

#include <algorithm>
#include <vector>

#include "model/scalar.hpp"

namespace sde {

struct BitRange {
  Bits begin = 0;
  Bits end = 0;

  auto operator<=>(const BitRange&) const = default;
};

inline BitRange whole_bytes(BitRange range) {
  return {range.begin / 8 * 8, round_up(range.end, 8)};
}

// The same bits as sorted ranges that neither overlap nor touch.
inline std::vector<BitRange> merged(std::vector<BitRange> ranges) {
  std::ranges::sort(ranges);
  std::vector<BitRange> result;
  for (const BitRange& range : ranges) {
    if (!result.empty() && range.begin <= result.back().end) {
      result.back().end = std::max(result.back().end, range.end);
    } else if (range.begin < range.end) {
      result.push_back(range);
    }
  }
  return result;
}

}  // namespace sde
