#include "placement/first_fit.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "placement/bits.hpp"
#include "placement/budget.hpp"
#include "placement/interval_set.hpp"

namespace sde::placement {
namespace {

// Scanning for holes is quadratic at worst. These allow it in full for some hundreds of holes, and
// keep it linear beyond.
constexpr std::uint64_t kScanSteps = 150'000;
constexpr std::uint64_t kScanStepsPerItem = 16;
constexpr std::uint64_t kStepsPerLevel = 2;

// An unpinned item or a whole union, as the scope around it sees it.
struct Member {
  ScopeId scope = kRootScope;
  // The root is no union, and so marks an item.
  ScopeId union_id = kRootScope;
  std::size_t first_item = 0;
  Bits size = 0;
  Bits alignment = 1;
  bool hot = false;

  [[nodiscard]] bool is_union() const { return union_id != kRootScope; }
};

using Rank = std::array<Bits, 4>;

// Lower ranks go first. A complement turns rising into falling.
Rank rank(const Member& member, Order order) {
  const Bits cold = member.hot ? 0 : 1;
  const Bits ragged = remainder(member.size, member.alignment) == 0 ? 0 : 1;
  switch (order) {
    case Order::kFalling:
      return {cold, ~member.alignment};
    case Order::kFallingRaggedLast:
      return {cold, ~member.alignment, ragged, ~member.size};
    case Order::kRising:
      return {cold, member.hot ? ~member.alignment : member.alignment};
    case Order::kFallingHotWithin:
      return {~member.alignment, ragged, cold, ~member.size};
    case Order::kUnionsLast:
      return {member.is_union() ? 1U : 0U, ~member.alignment, ragged, ~member.size};
  }
  return {};
}

// What a scope or a union holds, nested ones included.
struct Contents {
  // Its items are those from `begin` up to `end`.
  std::size_t begin = 0;
  std::size_t end = 0;
  Bits size = 0;
  Bits alignment = 1;
  bool hot = false;
  bool has_pins = false;

  [[nodiscard]] bool empty() const { return begin == end; }

  void absorb(const Contents& part, Bits new_size) {
    begin = empty() ? part.begin : std::min(begin, part.begin);
    end = std::max(end, part.end);
    size = new_size;
    alignment = std::max(alignment, part.alignment);
    hot = hot || part.hot;
    has_pins = has_pins || part.has_pins;
  }
};

class FirstFit {
 public:
  FirstFit(std::span<const Item> items, const ScopeTree& tree, Order order)
      : items_(items), tree_(tree), scopes_(tree.size()), unions_(tree.size()) {
    members_.reserve(items.size());
    offsets_.reserve(items.size());
    list_items();
    list_unions();
    std::ranges::sort(members_, [order](const Member& left, const Member& right) {
      if (left.scope != right.scope) {
        return left.scope < right.scope;
      }
      const auto by_rank = rank(left, order) <=> rank(right, order);
      return by_rank == 0 ? left.first_item < right.first_item : by_rank < 0;
    });
  }

  std::vector<Bits> run() && {
    place_scope(kRootScope);
    return std::move(offsets_);
  }

 private:
  void list_items() {
    for (std::size_t index = 0; index < items_.size(); ++index) {
      const Item& item = items_[index];
      offsets_.push_back(item.pin.value_or(0));
      const Contents contents{.begin = index,
                              .end = index + 1,
                              .size = item.size,
                              .alignment = item.alignment,
                              .hot = item.hot,
                              .has_pins = item.pin.has_value()};
      scopes_[item.scope].absorb(contents, scopes_[item.scope].size + item.size);
      if (!item.pin) {
        add_member(item.scope, kRootScope, contents);
      }
    }
  }

  // Backwards, an arm is complete when reached, and a union at its first arm.
  void list_unions() {
    for (auto arm = static_cast<ScopeId>(tree_.size() - 1); arm != kRootScope; --arm) {
      Contents& whole = unions_[tree_.union_of(arm)];
      if (!scopes_[arm].empty()) {
        whole.absorb(scopes_[arm], std::max(whole.size, scopes_[arm].size));
      }
      if (tree_.union_of(arm) == arm && !whole.empty()) {
        Contents& parent = scopes_[tree_.parent(arm)];
        parent.absorb(whole, parent.size + whole.size);
        add_member(tree_.parent(arm), arm, whole);
      }
    }
  }

  void add_member(ScopeId scope, ScopeId union_id, const Contents& contents) {
    members_.push_back({.scope = scope,
                        .union_id = union_id,
                        .first_item = contents.begin,
                        .size = contents.size,
                        .alignment = contents.alignment,
                        .hot = contents.hot});
  }

  [[nodiscard]] IntervalSet pinned_bits(const Contents& contents) const {
    IntervalSet bits;
    if (contents.has_pins) {
      for (const Item& item : items_.subspan(contents.begin, contents.end - contents.begin)) {
        if (item.pin) {
          bits.insert(*item.pin, *item.pin + item.size);
        }
      }
    }
    return bits;
  }

  // Returns the bits that the scope has taken.
  IntervalSet place_scope(ScopeId scope) {
    taken_.push_back(pinned_bits(scopes_[scope]));
    const Member* previous = nullptr;
    for (const Member& member : std::ranges::equal_range(members_, scope, {}, &Member::scope)) {
      if (member.is_union()) {
        place_union(member.union_id);
        continue;
      }
      // No hole that the previous item passed can take one as large and as aligned.
      const bool resumes = previous != nullptr && previous->size <= member.size &&
                           previous->alignment <= member.alignment;
      place_item(member.first_item, resumes ? offsets_[previous->first_item] + previous->size : 0);
      previous = &member;
    }
    IntervalSet result = std::move(taken_.back());
    taken_.pop_back();
    return result;
  }

  void place_union(ScopeId union_id) {
    const Contents& whole = unions_[union_id];
    // An arm must avoid its own pins, but not those of the other arms.
    taken_.back().erase(pinned_bits(whole));
    const Bits saved_end = std::exchange(outer_end_, std::max(outer_end_, taken_.back().end()));
    IntervalSet taken_by_arms;
    for (std::size_t index = whole.begin; index != whole.end;) {
      ScopeId arm = items_[index].scope;
      while (tree_.union_of(arm) != union_id) {
        arm = tree_.parent(arm);
      }
      taken_by_arms.merge(place_scope(arm));
      index = scopes_[arm].end;
    }
    outer_end_ = saved_end;
    taken_.back().merge(std::move(taken_by_arms));
  }

  void place_item(std::size_t index, Bits from) {
    const Item& item = items_[index];
    budget_.grant(kScanStepsPerItem);
    const Bits offset = lowest_free_offset(item, round_up(from, item.alignment));
    offsets_[index] = offset;
    taken_.back().insert(offset, offset + item.size);
  }

  Bits lowest_free_offset(const Item& item, Bits offset) {
    const Bits tail = std::max(outer_end_, taken_.back().end());
    std::size_t agreeing = 0;
    std::size_t level = 0;
    while (offset < tail && agreeing != taken_.size()) {
      if (budget_.exhausted()) {
        return round_up(tail, item.alignment);
      }
      budget_.spend(kStepsPerLevel);
      const Bits gap = taken_[level].first_gap(offset, item, budget_);
      agreeing = gap == offset ? agreeing + 1 : 1;
      offset = gap;
      level = level + 1 == taken_.size() ? 0 : level + 1;
    }
    return offset;
  }

  std::span<const Item> items_;
  const ScopeTree& tree_;
  std::vector<Contents> scopes_;
  std::vector<Contents> unions_;
  // By scope, then in the order of placement.
  std::vector<Member> members_;
  // For each scope from the root to the current one, its bits but for those of the open union.
  std::vector<IntervalSet> taken_;
  // Where all of those but the current one end.
  Bits outer_end_ = 0;
  std::vector<Bits> offsets_;
  Budget budget_{kScanSteps};
};

}  // namespace

std::vector<Bits> first_fit(std::span<const Item> items, const ScopeTree& tree, Order order) {
  return FirstFit(items, tree, order).run();
}

}  // namespace sde::placement
