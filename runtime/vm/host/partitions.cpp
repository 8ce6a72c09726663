#include "host/partitions.hpp"

#include <algorithm>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <utility>

#include "core/basics.hpp"
#include "host/replay.hpp"
#include "sdevm.h"

namespace vm {
namespace {

constexpr u32 kDefaultSteps = 64;
constexpr u32 kMostSteps = 1024;

struct Plan {
  Cost cost;
  // The candidates that have partitions, and the steps that those take together.
  usize set;
  u32 steps;
};

// A knapsack for each set of candidates: the least cost at which they fill exactly so many steps,
// with at least one each.
class Packings {
 public:
  Packings(const Profile& profile, u32 steps) : profile_(profile), steps_(steps) {
    entries_.resize(profile.shared.size() * (steps + 1));
    for (usize set = 1; set < profile.shared.size(); ++set) {
      for (u32 total = least_steps(set); total <= steps; ++total) {
        entries_[index_of(set, total)] = pack(set, total);
      }
    }
  }

  // None if there are more of them than steps.
  std::optional<Plan> best_for(usize set) const {
    std::optional<Plan> best;
    for (u32 total = least_steps(set); total <= (set == 0 ? 0 : steps_); ++total) {
      const Cost cost = entries_[index_of(set, total)].cost + profile_.shared[set][steps_ - total];
      if (!best || cost < best->cost) {
        best = {cost, set, total};
      }
    }
    return best;
  }

  // In steps, by a thread's number, up to the last that has one.
  std::vector<u32> partitions_of(Plan plan) const {
    std::vector<u32> sizes;
    for (; plan.set != 0; plan.set &= plan.set - 1) {
      const usize number = profile_.candidates[first_of(plan.set)];
      sizes.resize(std::max(sizes.size(), number + 1));
      sizes[number] = entries_[index_of(plan.set, plan.steps)].first_steps;
      plan.steps -= sizes[number];
    }
    return sizes;
  }

 private:
  struct Entry {
    Cost cost;
    u32 first_steps = 0;
  };

  static u32 least_steps(usize set) { return static_cast<u32>(std::popcount(set)); }
  static usize first_of(usize set) { return static_cast<usize>(std::countr_zero(set)); }
  usize index_of(usize set, u32 total) const { return set * (steps_ + 1) + total; }

  Entry pack(usize set, u32 total) const {
    const Costs& own = profile_.partitioned[first_of(set)];
    const usize rest = set & (set - 1);
    Entry best;
    for (u32 size = rest == 0 ? total : 1; size <= total - least_steps(rest); ++size) {
      const Cost cost = own[size] + entries_[index_of(rest, total - size)].cost;
      if (best.first_steps == 0 || cost < best.cost) {
        best = {cost, size};
      }
    }
    return best;
  }

  const Profile& profile_;
  u32 steps_;
  std::vector<Entry> entries_;
};

u32 step_bytes_for(u32 bytes, std::optional<u32> wanted) {
  const u32 step = wanted.value_or(round_up((bytes + kDefaultSteps - 1) / kDefaultSteps, 4));
  if (step == 0 || step % 4 != 0 || step > bytes || bytes / step > kMostSteps) {
    throw CommandError("the step must be a multiple of 4 that fits the scratchpad from 1 to " +
                       std::to_string(kMostSteps) + " times");
  }
  return step;
}

}  // namespace

void print_partitions(const ScratchpadOptions& options) {
  const u32 bytes = options.bytes.value_or(SDEVM_SCRATCHPAD_BYTES);
  const u32 step = step_bytes_for(bytes, options.step);
  const u32 steps = bytes / step;
  const Profile profile = replay(options.recording, step, steps);
  const Packings packings(profile, steps);

  const auto print = [&](const char* name, const Plan& plan) {
    std::printf("%-7s %13" PRId64 " %14" PRId64 " %13" PRId64 "  -XX:ScratchpadSize=%" PRIu32, name,
                profile.frames - plan.cost.frames_outside, plan.cost.frames_outside,
                plan.cost.bytes_copied, steps * step);
    const char* separator = " -XX:ScratchpadPartitions=";
    for (const u32 size : packings.partitions_of(plan)) {
      std::printf("%s%" PRIu32, std::exchange(separator, ","), size * step);
    }
    std::puts("");
  };
  std::puts("sharing frames inside frames outside  bytes copied  options");
  Plan best = {profile.shared[0][steps], 0, 0};
  print("shared", best);
  for (usize set = 1; set < profile.shared.size(); ++set) {
    const std::optional<Plan> plan = packings.best_for(set);
    if (plan && static_cast<usize>(std::popcount(set)) == profile.thread_count) {
      print("fixed", *plan);
    }
    if (plan && plan->cost < best.cost) {
      best = *plan;
    }
  }
  print("best", best);
  if (profile.thread_count > kMostCandidates) {
    std::fprintf(stderr, "Warning: only the %zu busiest of %zu threads were tried in partitions\n",
                 kMostCandidates, profile.thread_count);
  }
}

}  // namespace vm
