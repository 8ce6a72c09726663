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
  entries_.reserve(expected);
  spellings_.reserve(expected * kBytesPerName);
  slots_.resize(std::bit_ceil(expected + expected / 2));
  for (const Constant& constant : model.constants) {
    constants_.insert(constant.c_name);
  }
  for (const std::string_view name : library_names()) {
    claim({}, name);
  }
}

void GlobalNames::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  for (const Slot slot : old) {
    std::size_t at = slot.hash & (slots_.size() - 1);
    while (slot.entry != 0 && slots_[at].entry != 0) {
      at = (at + 1) & (slots_.size() - 1);
    }
    slots_[at] = slot.entry != 0 ? slot : slots_[at];
  }
}

std::string_view GlobalNames::claim_tail(Span owner, std::size_t begin) {
  if (entries_.size() * 4 > slots_.size() * 3) {
    grow();
  }
  const std::string_view name = spellings_.view().substr(begin);
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
  std::size_t at = hash & (slots_.size() - 1);
  for (; slots_[at].entry != 0; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].hash != hash) {
      continue;
    }
    const Entry& other = entries_[slots_[at].entry - 1];
    if (spellings_.view().substr(other.begin, other.size) == name) {
      report_collision(name, other.owner, owner);
      return name;
    }
  }
  entries_.push_back({begin, static_cast<std::uint32_t>(name.size()), owner});
  slots_[at] = {hash, static_cast<std::uint32_t>(entries_.size())};
  return name;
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
