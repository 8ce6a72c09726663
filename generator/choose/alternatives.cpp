#include "choose/alternatives.hpp"

#include <algorithm>

#include "check/declarations.hpp"
#include "choose/messages.hpp"

namespace sde::choose {
namespace {

using syntax::File;

// A type or a service.
using Item = std::pair<check::Space, std::string_view>;
using Items = std::set<Item>;

// What a specification asks for, or what an implementation supplies.
Items items_of(const File& file) {
  Items items;
  for (const syntax::NamedType& type : file.types) {
    if (!file.is_specification || check::needs_implementation(type)) {
      items.emplace(check::Space::types, type.name.text);
    }
  }
  for (const syntax::Service& service : file.services) {
    items.emplace(check::Space::services, service.name.text);
  }
  return items;
}

class Coverer {
 public:
  Coverer(const File& specification, Budget& budget)
      : wanted_(items_of(specification)), budget_(budget), taken_{specification.id} {}

  void take(const File& file) {
    taken_.push_back(file.id);
    supplied_.merge(items_of(file));
  }

  void offer(const File& file) { offered_.emplace_back(file.id, items_of(file)); }

  std::vector<Alternative> cover() {
    if (wanted_.empty() && taken_.size() == 1) {
      for (const auto& [id, items] : offered_) {
        covers_.push_back({taken_.front(), id});
      }
    }
    if (covers_.empty()) {
      extend(supplied_);
    }
    return std::move(covers_);
  }

  [[nodiscard]] const Item* first_missing(const Items& supplied) const {
    const auto missing =
        std::ranges::find_if(wanted_, [&](const Item& item) { return !supplied.contains(item); });
    return missing == wanted_.end() ? nullptr : &*missing;
  }

  // What was missing when the search for a cover last got stuck.
  [[nodiscard]] std::string_view obstacle() const { return obstacle_; }

 private:
  void extend(const Items& supplied) {
    budget_.spend(1);
    const Item* missing = first_missing(supplied);
    if (missing == nullptr) {
      covers_.push_back(taken_);
      return;
    }
    obstacle_ = missing->second;
    for (const auto& [id, items] : offered_) {
      if (!items.contains(*missing) || covers_.size() > kMostAlternatives) {
        continue;
      }
      Items both = supplied;
      both.insert(items.begin(), items.end());
      if (both.size() == supplied.size() + items.size()) {
        taken_.push_back(id);
        extend(both);
        taken_.pop_back();
      }
    }
  }

  Items wanted_;
  Budget& budget_;
  Alternative taken_;
  Items supplied_;
  std::vector<std::pair<FileId, Items>> offered_;
  std::vector<Alternative> covers_;
  std::string_view obstacle_;
};

}  // namespace

std::vector<Alternative> list_alternatives(const std::vector<File>& files, FileId specification,
                                           const std::vector<FileId>& members, FileId given,
                                           Budget& budget, Diagnostics& diagnostics) {
  const Name module = files[specification].module_name();
  Coverer coverer(files[specification], budget);
  for (const FileId id : members) {
    id < given ? coverer.take(files[id]) : coverer.offer(files[id]);
  }
  std::vector<Alternative> alternatives = coverer.cover();
  if (alternatives.empty()) {
    diagnostics.report(module.span, kNoImplementation, module.text, coverer.obstacle());
  }
  // A file that was given pushes others out, as it is meant to.
  if (alternatives.size() > kMostAlternatives || (!members.empty() && members.front() < given)) {
    return alternatives;
  }
  std::set<FileId> used;
  for (const Alternative& alternative : alternatives) {
    used.insert(alternative.begin(), alternative.end());
  }
  for (const FileId id : members) {
    if (!used.contains(id)) {
      const Item& missing = *coverer.first_missing(items_of(files[id]));
      diagnostics.report({id, 0, 0}, kIncomplete, missing.second, module.text);
    }
  }
  return alternatives;
}

}  // namespace sde::choose
