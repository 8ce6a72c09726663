#include "emit/names.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "diagnostics/catalog.hpp"
#include "model/c_words.hpp"

namespace sde::emit {

GlobalNames::GlobalNames(const Model& model, Diagnostics& diagnostics) : diagnostics_(diagnostics) {
  constexpr std::size_t kNamesPerNode = 6;
  constexpr std::size_t kBytesPerName = 32;
  std::size_t expected = library_names().size() + model.constants.size();
  for (const Type& type : model.types) {
    expected += type.nodes.size() * kNamesPerNode;
  }
  claims_.reserve(expected);
  spellings_.reserve(expected * kBytesPerName);
  for (const Constant& constant : model.constants) {
    constants_.insert(constant.c_name);
  }
  for (const std::string_view name : library_names()) {
    claim({}, name);
  }
}

std::string_view GlobalNames::claim_tail(Span owner, std::size_t begin) {
  const std::string_view name(spellings_.data() + begin, spellings_.size() - begin);
  claims_.push_back(
      {begin, static_cast<std::uint32_t>(std::hash<std::string_view>{}(name)), owner});
  return name;
}

std::string_view GlobalNames::spelling_of(std::size_t claim) const {
  const std::size_t end = claim + 1 < claims_.size() ? claims_[claim + 1].begin : spellings_.size();
  return {spellings_.data() + claims_[claim].begin, end - claims_[claim].begin};
}

// There are some sixty names for each type, so the table is open-addressed. Filling it in one
// tight loop lets its cache misses overlap.
void GlobalNames::report_collisions() {
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t claim = kNone;
  };
  std::vector<Slot> slots(std::bit_ceil(claims_.size() + claims_.size() / 2));
  for (std::uint32_t claim = 0; claim < claims_.size(); ++claim) {
    const std::uint32_t hash = claims_[claim].hash;
    const auto is_other_name = [&](Slot slot) {
      return slot.hash != hash || spelling_of(slot.claim) != spelling_of(claim);
    };
    std::size_t at = hash & (slots.size() - 1);
    while (slots[at].claim != kNone && is_other_name(slots[at])) {
      at = (at + 1) & (slots.size() - 1);
    }
    if (slots[at].claim == kNone) {
      slots[at] = {hash, claim};
    } else {
      report_collision(spelling_of(claim), claims_[slots[at].claim].owner, claims_[claim].owner);
    }
  }
}

void GlobalNames::report_collision(std::string_view name, Span first, Span second) {
  if (!collisions_.insert(std::minmax(first, second)).second) {
    return;
  }
  if (first.file == kNoFile) {
    diagnostics_.report(second, diag::kLibraryCName, name);
    return;
  }
  diagnostics_.report(std::max(first, second), diag::kSameCName, name)
      .note(std::min(first, second), diag::kOtherUseOfName);
}

void GlobalNames::claim_function(const Name& function, const std::string& signature) {
  const auto [known, is_new] = functions_.try_emplace(function.text, signature, function.span);
  if (is_new && !library_names().contains(function.text)) {
    claim(function.span, function.text);
  } else if (known->second.first != signature) {
    diagnostics_.report(function.span, diag::kFunctionSignaturesDiffer, function.text)
        .note(known->second.second, diag::kFirstHere);
  }
}

bool GlobalNames::is_unsafe(std::string_view local) const {
  const auto is_layout_macro = [&] {
    return local.ends_with("_SIZEOF") || local.ends_with("_ALIGNOF") ||
           local.find("_OFFSETOF_") != std::string_view::npos;
  };
  return is_unsafe_local_name(local) || constants_.contains(local) || is_layout_macro();
}

std::string LocalNames::take(std::string_view wanted) {
  std::string name(wanted);
  if (globals_.is_unsafe(name)) {
    // `__x_` or `sde_x_` would still be reserved.
    name = name.starts_with('_') || name.starts_with("sde_") ? "m" + name : name + '_';
  }
  while (!taken_.insert(name).second) {
    name += '_';
  }
  return name;
}

}  // namespace sde::emit
