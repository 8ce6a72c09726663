#include "diagnostics/spelling.hpp"

#include <algorithm>
#include <cctype>

namespace sde {
namespace {

constexpr std::size_t kMostEdits = 3;

bool same_letter(char left, char right) {
  return std::tolower(static_cast<unsigned char>(left)) ==
         std::tolower(static_cast<unsigned char>(right));
}

// An edit adds, drops or changes a letter, or swaps two neighbours. Case is free.
bool within_edits(std::string_view left, std::string_view right, std::size_t edits) {
  if (std::max(left.size(), right.size()) - std::min(left.size(), right.size()) > edits) {
    return false;
  }
  while (!left.empty() && !right.empty() && same_letter(left.front(), right.front())) {
    left.remove_prefix(1);
    right.remove_prefix(1);
  }
  if (left.empty() || right.empty()) {
    return true;
  }
  if (edits == 0) {
    return false;
  }
  const bool swapped = left.size() > 1 && right.size() > 1 && same_letter(left[0], right[1]) &&
                       same_letter(left[1], right[0]);
  return within_edits(left.substr(1), right.substr(1), edits - 1) ||
         within_edits(left.substr(1), right, edits - 1) ||
         within_edits(left, right.substr(1), edits - 1) ||
         (swapped && within_edits(left.substr(2), right.substr(2), edits - 1));
}

}  // namespace

ClosestName::ClosestName(std::string_view written)
    : written_(written), distance_(std::min(written.size() / 3, kMostEdits)) {}

void ClosestName::consider(std::string_view candidate) {
  if (candidate.empty() || candidate == written_ || !within_edits(written_, candidate, distance_)) {
    return;
  }
  while (distance_ > 0 && within_edits(written_, candidate, distance_ - 1)) {
    --distance_;
    best_ = {};
  }
  if (best_.empty() || candidate < best_) {
    best_ = candidate;
  }
}

}  // namespace sde
