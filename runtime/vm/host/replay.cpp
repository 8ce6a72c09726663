#include "host/replay.hpp"

#include <algorithm>
#include <numeric>

#include "frames/ring.hpp"
#include "host/recording.hpp"

namespace vm {
namespace {

// Follows a recording, and refuses what no run could have done.
class Stacks {
 public:
  struct Stack {
    // Where each frame starts, and then where the newest ends.
    std::vector<u32> bounds = {0};
    i64 frames = 0;

    usize depth() const { return bounds.size() - 1; }
    u32 top() const { return bounds[depth() - 1]; }
    u32 end() const { return bounds.back(); }
  };

  std::vector<Stack> threads;
  u32 running = 0;

  bool apply(sdevm_frame_event event, u32 value) {
    if (event == SDEVM_FRAME_SWITCH) {
      if (value == threads.size()) {
        threads.emplace_back();
      }
      running = value;
    }
    if (running >= threads.size()) {
      return false;
    }
    Stack& stack = threads[running];
    switch (event) {
      case SDEVM_FRAME_CALL:
        stack.bounds.push_back(stack.end() + value);
        ++stack.frames;
        return value != 0 && value <= kMostFrameBytes && stack.end() <= kMostStackBytes;
      case SDEVM_FRAME_RETURN:
        stack.bounds.pop_back();
        return stack.bounds.size() > 1;
      case SDEVM_FRAME_END:
        stack.bounds.resize(1);
        return value == running;
      case SDEVM_FRAME_SWITCH:
        break;
    }
    return true;
  }
};

std::vector<u32> busiest_threads(const Stacks& stacks) {
  std::vector<u32> numbers(stacks.threads.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  std::ranges::stable_sort(numbers, std::greater<>(),
                           [&](u32 number) { return stacks.threads[number].frames; });
  numbers.resize(std::min(numbers.size(), kMostCandidates));
  return numbers;
}

// Runs a ring of every size for each thread. A ring does the same in a partition as in the shared
// part, so sharing only adds copies at switches. A sharer's frames go out, and come back if it runs
// again, exactly when another sharer runs meanwhile.
//
// With P the set of threads in partitions, and W those that ran while t waited, that is when
// 1 - [{t} in P] - [W in P] + [W and t in P] is 1. Each term is added to the row of its set, and
// the cost for P is then the sum of the rows of its subsets.
class Replay {
 public:
  Replay(Profile& profile, u32 step_bytes, u32 steps)
      : profile_(profile), others_(profile.candidates.size()), last_turns_(others_ + 1) {
    profile.partitioned.assign(others_ + 1, Costs(steps + 1));
    profile.shared.assign(usize{1} << others_, Costs(steps + 1));
    Player player = {.group = others_};
    for (u32 size = 0; size <= steps; ++size) {
      player.rings.emplace_back(size * step_bytes);
    }
    players_.assign(profile.thread_count, player);
    for (usize index = 0; index < others_; ++index) {
      players_[profile.candidates[index]].group = index;
    }
  }

  bool apply(sdevm_frame_event event, u32 value) {
    if (!stacks_.apply(event, value) || stacks_.running >= players_.size()) {
      return false;
    }
    Player& player = players_[stacks_.running];
    if (event == SDEVM_FRAME_SWITCH) {
      add_absence(stacks_.running, 2);
      player.last_turn = last_turns_[player.group] = ++turns_;
    } else if (event == SDEVM_FRAME_CALL) {
      push(player, stacks_.threads[stacks_.running], value);
    } else if (event == SDEVM_FRAME_RETURN) {
      pop(player, stacks_.threads[stacks_.running]);
    }
    return true;
  }

  void finish() {
    for (u32 number = 0; number < stacks_.threads.size(); ++number) {
      add_absence(number, 1);
    }
    for (usize group = 0; group <= others_; ++group) {
      add_term(0, profile_.partitioned[group], true);
      add_term(usize{1} << group, profile_.partitioned[group], false);
    }
    profile_.partitioned.pop_back();
    for (usize bit = 1; bit < profile_.shared.size(); bit <<= 1) {
      for (usize set = bit; set < profile_.shared.size(); set = (set + 1) | bit) {
        add_term(set, profile_.shared[set ^ bit], true);
      }
    }
  }

 private:
  struct Player {
    // Its index among the candidates, or `others_`.
    usize group;
    u64 last_turn = 0;
    std::vector<Ring> rings = {};
  };

  void push(Player& player, const Stacks::Stack& stack, u32 bytes) {
    Cost* cost = profile_.partitioned[player.group].data();
    for (Ring& ring : player.rings) {
      ring.push(stack.top(), bytes, [&](u32 oldest) {
        const u32 oldest_bytes = *std::ranges::upper_bound(stack.bounds, oldest) - oldest;
        cost->bytes_copied += oldest_bytes;
        return oldest_bytes;
      });
      cost->frames_outside += ring.holds(stack.top()) ? 0 : 1;
      ++cost;
    }
  }

  void pop(Player& player, const Stacks::Stack& stack) {
    Cost* cost = profile_.partitioned[player.group].data();
    const u32 caller_bytes = stack.end() - stack.top();
    for (Ring& ring : player.rings) {
      if (ring.split() == stack.end() && ring.pop_first(caller_bytes)) {
        cost->bytes_copied += caller_bytes;
      }
      ++cost;
    }
  }

  // Charges a thread for the time since its last turn.
  void add_absence(u32 number, i64 copies) {
    const Player& player = players_[number];
    const Stacks::Stack& stack = stacks_.threads[number];
    if (stack.depth() == 0) {
      return;
    }
    usize meanwhile = 0;
    for (usize group = 0; group <= others_; ++group) {
      meanwhile |= last_turns_[group] > player.last_turn ? usize{1} << group : 0;
    }
    Costs costs;
    for (const Ring& ring : player.rings) {
      costs.push_back({0, ring.holds(stack.top()) ? copies * (stack.end() - ring.low()) : 0});
    }
    const usize own = usize{1} << player.group;
    add_term(0, costs, true);
    add_term(own, costs, false);
    add_term(meanwhile, costs, false);
    add_term(meanwhile | own, costs, true);
  }

  // A set with one of the other threads in it is a subset of no P, and has no row.
  void add_term(usize set, const Costs& costs, bool is_positive) {
    for (usize size = 0; size < costs.size() && set < profile_.shared.size(); ++size) {
      Cost& sum = profile_.shared[set][size];
      sum = sum + (is_positive ? costs[size] : -costs[size]);
    }
  }

  Profile& profile_;
  // The group of all the threads that are not candidates.
  usize others_;
  Stacks stacks_;
  std::vector<Player> players_;
  u64 turns_ = 0;
  // By group.
  std::vector<u64> last_turns_;
};

}  // namespace

Profile replay(const std::string& path, u32 step_bytes, u32 steps) {
  Stacks stacks;
  read_recording(path, std::bind_front(&Stacks::apply, &stacks));
  Profile profile;
  profile.thread_count = stacks.threads.size();
  profile.candidates = busiest_threads(stacks);
  for (const Stacks::Stack& stack : stacks.threads) {
    profile.frames += stack.frames;
  }
  Replay rings(profile, step_bytes, steps);
  read_recording(path, std::bind_front(&Replay::apply, &rings));
  rings.finish();
  return profile;
}

}  // namespace vm
