// What a recorded run would have counted, for every size of ring and every way to share.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace vm {

// The search takes time and memory for each subset of them.
inline constexpr size_t kMostCandidates = 12;

// The lesser is the better: more frames in the scratchpad, and then less copying.
struct Cost {
  int64_t frames_outside = 0;
  int64_t bytes_copied = 0;

  auto operator<=>(const Cost&) const = default;

  Cost operator+(const Cost& other) const {
    return {frames_outside + other.frames_outside, bytes_copied + other.bytes_copied};
  }

  Cost operator-() const { return {-frames_outside, -bytes_copied}; }
};

// By the size of a ring, in steps from 0.
using Costs = std::vector<Cost>;

struct Profile {
  int64_t frames = 0;
  size_t thread_count = 0;
  // The numbers of the threads that may get a partition: those with the most frames.
  std::vector<uint32_t> candidates;
  // Of each candidate, in a partition.
  std::vector<Costs> partitioned;
  // Of all the threads that share, by the set of candidates that do not, a bit for each.
  std::vector<Costs> shared;
};

Profile replay(const std::string& path, uint32_t step_bytes, uint32_t steps);

}  // namespace vm
