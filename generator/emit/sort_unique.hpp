#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sde::emit {

inline void sort_unique(std::vector<std::uint32_t>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace sde::emit
