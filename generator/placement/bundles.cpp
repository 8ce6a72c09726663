#include "placement/bundles.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <utility>

#include "placement/bits.hpp"

namespace sde::placement {
namespace {

// Older gaps are given up, which keeps a bundle of any length linear.
constexpr std::size_t kRememberedGaps = 16;

Bits container_of(Bits width) {
  return std::max(kByte, std::bit_ceil(width));
}

Bits next_unsplit_offset(Bits from, Bits width) {
  const Bits container = container_of(width);
  return remainder(from, container) + width > container ? round_up(from, container) : from;
}

class Bundle {
 public:
  Bundle(std::size_t item, Bundling bundling) : item_(item), bundling_(bundling) {}

  [[nodiscard]] std::size_t item() const { return item_; }
  [[nodiscard]] Bits size() const { return round_up(end_, kByte); }
  [[nodiscard]] Bits alignment() const { return alignment_; }

  Bits add(Bits width) {
    if (bundling_ == Bundling::kTight) {
      return std::exchange(end_, end_ + width);
    }
    alignment_ = std::max(alignment_, container_of(width));
    if (const std::optional<Bits> offset = take_from_gap(width)) {
      return *offset;
    }
    const Bits offset = next_unsplit_offset(end_, width);
    if (bundling_ == Bundling::kBackfilled && offset != end_) {
      remember({.start = end_, .end = offset});
    }
    end_ = offset + width;
    return offset;
  }

 private:
  struct Gap {
    Bits start = 0;
    Bits end = 0;
  };

  std::optional<Bits> take_from_gap(Bits width) {
    for (Gap& gap : gaps_) {
      const Bits offset = next_unsplit_offset(gap.start, width);
      if (offset + width <= gap.end) {
        gap.start = offset + width;
        return offset;
      }
    }
    return std::nullopt;
  }

  void remember(Gap gap) {
    if (gaps_.size() == kRememberedGaps) {
      gaps_.erase(gaps_.begin());
    }
    gaps_.push_back(gap);
  }

  std::size_t item_;
  Bundling bundling_;
  Bits end_ = 0;
  Bits alignment_ = kByte;
  std::vector<Gap> gaps_;
};

}  // namespace

Bundles::Bundles(const Problem& problem, Bundling bundling) {
  items_.reserve(problem.items.size());
  seats_.reserve(problem.items.size());
  std::map<std::pair<ScopeId, bool>, Bundle> bundles;
  for (const Item& item : problem.items) {
    if (!is_loose_bit_field(item)) {
      seats_.push_back({.item = items_.size()});
      items_.push_back(item);
      continue;
    }
    const auto [entry, is_new] =
        bundles.try_emplace({item.scope, item.hot}, items_.size(), bundling);
    if (is_new) {
      items_.push_back(item);
    }
    Bundle& bundle = entry->second;
    seats_.push_back({.item = bundle.item(), .offset = bundle.add(item.size)});
    items_[bundle.item()].size = bundle.size();
    items_[bundle.item()].alignment = bundle.alignment();
  }
}

std::vector<Bits> Bundles::unbundle(std::span<const Bits> offsets) const {
  std::vector<Bits> result;
  result.reserve(seats_.size());
  for (const Seat& seat : seats_) {
    result.push_back(offsets[seat.item] + seat.offset);
  }
  return result;
}

}  // namespace sde::placement
