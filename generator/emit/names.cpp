#include "emit/names.hpp"

#include <algorithm>
#include <utility>

#include "diagnostics/catalog.hpp"
#include "model/c_words.hpp"
#include "model/hash_set.hpp"

namespace sde::emit {

GlobalNames::GlobalNames(const Model& model, Hashes suspects, Diagnostics& diagnostics)
    : diagnostics_(diagnostics), suspects_(std::move(suspects)) {
  for (const Constant& constant : model.constants) {
    constants_.insert(constant.c_name);
  }
  for (const std::string_view name : library_names()) {
    claim({}, name);
  }
}

std::string_view GlobalNames::claim_last(Span owner) {
  const std::string_view name(last_name_.data(), last_name_.size());
  hashes_.push_back(hash_of_name(name));
  if (suspects_.contains(hashes_.back())) {
    if (const auto [first, is_new] = owners_of_suspects_.emplace(name, owner); !is_new) {
      report_collision(name, first->second, owner);
    }
  }
  return name;
}

// Filling the table in one tight loop lets its cache misses overlap.
Hashes GlobalNames::repeated_hashes() const {
  HashSet seen(hashes_.size());
  Hashes repeated;
  for (const std::size_t hash : hashes_) {
    if (!seen.insert(hash)) {
      repeated.insert(hash);
    }
  }
  return repeated;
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
