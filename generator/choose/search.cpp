#include "choose/search.hpp"

#include <algorithm>
#include <set>

#include "choose/narrow.hpp"

namespace sde::choose {
namespace {

// A round of fewer steps tells little about how the next will grow.
constexpr std::uint64_t kShortRound = 500;
// Into how many parts a sum's range is halved, at most.
constexpr double kFinestParts = 256;

// Branch and bound, depth first. A region is divided by the alternatives of one slot, or by halving
// the range of a quantity that some formula is not linear in.
class Search {
 public:
  Search(const Problem& problem, const Formula& objective, const std::vector<Formula>& limits,
         Domains domains, std::size_t count, Budget& budget)
      : problem_(problem),
        objective_(objective),
        limits_(limits),
        count_(count),
        budget_(budget),
        narrower_(problem, objective, limits),
        whole_{std::move(domains)} {
    for (const Quantity& quantity : problem.quantities) {
      whole_.ranges.push_back({quantity.is_never_negative ? 0 : kAnyValue.least, kAnyValue.most});
    }
  }

  // False if there are fewer than were asked for, and so all have been found.
  bool find_enough(std::size_t turn) {
    turn_ = turn;
    if (narrower_.narrow(whole_, target_)) {
      explore(whole_, 0);
    }
    return is_full();
  }

  // A search under a low ceiling is short, and one under a high ceiling can lose itself among poor
  // choices. So the ceiling rises by rounds from the least that the bounds allow.
  void improve() {
    stops_when_full_ = false;
    const Integer floor = least_unrefuted_ceiling();
    Integer gap = (worst() - floor) / 512;
    std::uint64_t last_steps = 0;
    for (target_ = floor - 1; target_ < worst() - 1;) {
      target_ = floor + gap;
      const std::uint64_t before = budget_.spent();
      explore(whole_, 0);
      const std::uint64_t steps = budget_.spent() - before;
      // Where the ceiling has stopped mattering, further rounds would only repeat this one.
      const bool is_saturated = last_steps > kShortRound && steps < last_steps + last_steps / 4;
      gap = is_saturated ? worst() - floor : gap + gap / 2 + 1;
      last_steps = steps;
    }
  }

  std::vector<Solution> take() { return std::move(found_); }

 private:
  [[nodiscard]] bool is_full() const { return found_.size() == count_; }
  [[nodiscard]] Integer worst() const { return found_.back().value; }
  [[nodiscard]] Integer ceiling() const {
    return is_full() ? std::min(target_, worst() - 1) : target_;
  }

  Integer least_unrefuted_ceiling() {
    Range range{range_of(objective_, whole_.ranges).value().least, found_.front().value};
    while (range.least < range.most) {
      const Integer trial = range.least + (range.most - range.least) / 2;
      Region region = whole_;
      if (narrower_.narrow(region, trial)) {
        range.most = trial;
      } else {
        range.least = trial + 1;
      }
    }
    return range.least;
  }

  void explore(Region region, int halvings) {
    if (stops_when_full_ && is_full()) {
      return;
    }
    budget_.spend(1);
    const std::optional<Hints> hints = narrower_.narrow(region, ceiling());
    if (!hints) {
      return;
    }
    const std::optional<std::size_t> slot = slot_to_settle(region.domains, *hints);
    if (!slot) {
      consider(region);
    } else if (const auto quantity = quantity_to_halve(region, *hints, halvings)) {
      const Range range = region.ranges[*quantity];
      const Integer middle = range.least + (range.most - range.least) / 2;
      for (const Range half : {Range{range.least, middle}, Range{middle + 1, range.most}}) {
        region.ranges[*quantity] = half;
        explore(region, halvings + 1);
      }
    } else {
      for (Mask left = region.domains[*slot]; left != 0; left &= ~region.domains[*slot]) {
        region.domains[*slot] = only(lightest(*slot, left, *hints));
        explore(region, halvings);
      }
    }
  }

  [[nodiscard]] std::size_t lightest(std::size_t slot, Mask mask, const Hints& hints) const {
    const auto rank = [&](std::size_t alternative) {
      return std::pair(hints.burdens[narrower_.index_of(slot, alternative)],
                       alternative != turn_ % problem_.sizes[slot]);
    };
    std::size_t best = first_of(mask);
    for_each_in(mask, [&](std::size_t other) { best = rank(other) < rank(best) ? other : best; });
    return best;
  }

  // The one that settles the most, for the fewest promising branches.
  [[nodiscard]] std::optional<std::size_t> slot_to_settle(const Domains& domains,
                                                          const Hints& hints) const {
    const std::vector<std::size_t> couplings = count_couplings(domains);
    std::optional<std::size_t> best;
    std::pair<std::size_t, double> best_merit;
    for (std::size_t slot = 0; slot < domains.size(); ++slot) {
      if (!has_several(domains[slot])) {
        continue;
      }
      double branches = 0;
      for_each_in(domains[slot], [&](std::size_t alternative) {
        branches += 1.001 - hints.burdens[narrower_.index_of(slot, alternative)];
      });
      const auto conflicts = static_cast<double>(narrower_.conflicts(slot));
      const double settled = (hints.spreads[slot] + 0.001) * (1 + conflicts);
      const std::pair merit(couplings[slot], settled / branches / std::popcount(domains[slot]));
      if (!best || merit > best_merit) {
        best = slot;
        best_merit = merit;
      }
    }
    return best;
  }

  // For each slot, in how many tables it is open along with another.
  [[nodiscard]] std::vector<std::size_t> count_couplings(const Domains& domains) const {
    std::vector<std::size_t> couplings(domains.size());
    const auto is_open = [&](std::size_t slot) { return has_several(domains[slot]); };
    for (const Table* table : narrower_.coupled_tables()) {
      if (std::ranges::count_if(table->slots, is_open) > 1) {
        for (const std::size_t slot : table->slots) {
          ++couplings[slot];
        }
      }
    }
    return couplings;
  }

  // The widest, for its width at first. Halving stops before it could cost more than it saves.
  [[nodiscard]] std::optional<std::size_t> quantity_to_halve(const Region& region,
                                                             const Hints& hints,
                                                             int halvings) const {
    std::optional<std::size_t> best;
    double best_share = 0;
    for (const std::size_t quantity : hints.vague) {
      const auto width = [&](const Region& of) {
        return static_cast<double>(of.ranges[quantity].most - of.ranges[quantity].least);
      };
      const double share = width(region) / (width(whole_) + 1);
      if (share > best_share &&
          (share > 1 / kFinestParts || problem_.quantities[quantity].is_greatest)) {
        best = quantity;
        best_share = share;
      }
    }
    int choice_bits = 0;
    for (const Mask domain : region.domains) {
      choice_bits += std::bit_width(static_cast<unsigned>(std::popcount(domain))) - 1;
    }
    return halvings < choice_bits ? best : std::nullopt;
  }

  // Narrowing only rules out. What is left is judged here, by the formulas themselves.
  void consider(const Region& region) {
    Solution solution;
    for (const Mask domain : region.domains) {
      solution.choice.push_back(first_of(domain));
    }
    if (accepted_.contains(solution.choice)) {
      return;
    }
    const std::vector<Range> values = measure(problem_, solution.choice);
    for (const Formula& limit : limits_) {
      if (range_of(limit, values).value_or(Range{}).least == 0) {
        return;
      }
    }
    const std::optional<Range> value = range_of(objective_, values);
    if (!value || (is_full() && value->least >= worst())) {
      return;
    }
    solution.value = value->least;
    accepted_.insert(solution.choice);
    const auto place = std::ranges::upper_bound(found_, solution.value, {}, &Solution::value);
    found_.insert(place, std::move(solution));
    found_.resize(std::min(found_.size(), count_));
  }

  const Problem& problem_;
  const Formula& objective_;
  const std::vector<Formula>& limits_;
  std::size_t count_;
  Budget& budget_;
  Narrower narrower_;
  Region whole_;
  Integer target_ = kAnyValue.most;
  std::size_t turn_ = 0;
  bool stops_when_full_ = true;
  // Best first.
  std::vector<Solution> found_;
  // Each round meets again what the rounds before it found.
  std::set<Choice> accepted_;
};

}  // namespace

std::vector<Solution> find_best(const Problem& problem, const Formula& objective,
                                const std::vector<Formula>& limits, std::size_t count,
                                Budget& budget) {
  Search search(problem, objective, limits, problem.all_alternatives(), count, budget);
  if (search.find_enough(0)) {
    search.improve();
  }
  return search.take();
}

std::optional<Choice> find_any(const Problem& problem, const std::vector<Formula>& limits,
                               const Domains& domains, std::size_t turn, Budget& budget) {
  const Formula zero{Term{}};
  Search search(problem, zero, limits, domains, 1, budget);
  return search.find_enough(turn) ? std::optional(search.take().front().choice) : std::nullopt;
}

}  // namespace sde::choose
