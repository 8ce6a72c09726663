#include "diff/compare.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <set>

#include "diff/messages.hpp"
#include "diff/read_report.hpp"
#include "source/printable.hpp"

namespace sde::diff {
namespace {

// In the order of Aspect.
constexpr std::array<std::string_view, static_cast<std::size_t>(Aspect::count)> kVerbs = {
    "changed type",   "changed storage",    "changed length",     "moved",
    "changed stride", "changed alignment",  "changed byte order", "changed arm",
    "changed labels", "changed live count", "changed encoding",   "changed value",
    "changed base",   "changed tag"};

template <typename Named>
std::map<std::string_view, const Named*> by_name(const std::vector<Named>& all) {
  std::map<std::string_view, const Named*> index;
  for (const Named& one : all) {
    index.emplace(one.name, &one);
  }
  return index;
}

std::string describe_resizing(std::uint64_t before, std::uint64_t after) {
  const bool in_bytes = before % 8 == 0 && after % 8 == 0;
  const std::uint64_t unit = in_bytes ? 8 : 1;
  return fmt::format("{} from {} to {} {}{}", after > before ? "grew" : "shrank", before / unit,
                     after / unit, in_bytes ? "byte" : "bit", after == unit ? "" : "s");
}

std::string describe_arrival(const Facts& facts) {
  if (!facts[Aspect::value].empty()) {
    return fmt::format("added as {}", facts[Aspect::value]);
  }
  const std::string_view position = facts[Aspect::position];
  if (position.empty()) {
    return "added";
  }
  return fmt::format("added {}{}", position.starts_with("after") ? "" : "at ", position);
}

class Comparison {
 public:
  Comparison(const Layouts& before, const Layouts& after) : before_(before), after_(after) {}

  std::vector<Difference> run() && {
    const auto successors = by_name(after_.definitions);
    for (const Definition& old : before_.definitions) {
      current_ = old.name;
      if (const auto found = successors.find(old.name); found == successors.end()) {
        add("", "removed");
      } else {
        compare_facts("", old.facts, found->second->facts);
        compare_parts(old, *found->second);
      }
    }
    blame_holders();
    return in_order();
  }

 private:
  void add(std::string_view part, std::string_view what, bool is_breaking = true) {
    found_[current_].push_back(
        {printable(fmt::format("{}: {}{}{}", current_, part, part.empty() ? "" : " ", what)),
         is_breaking});
    if (is_breaking && changed_.insert(current_).second) {
      unblamed_.push_back(current_);
    }
  }

  void compare_facts(std::string_view part, const Facts& old, const Facts& now) {
    const bool has_new_type = old[Aspect::type] != now[Aspect::type];
    for (std::size_t index = 0; index < kVerbs.size(); ++index) {
      const auto aspect = static_cast<Aspect>(index);
      const std::string_view from = old[aspect];
      const std::string_view to = now[aspect];
      // That another type is stored otherwise goes without saying.
      const bool is_implied =
          has_new_type && (aspect == Aspect::scalar || aspect == Aspect::encoding ||
                           (aspect == Aspect::byte_order && (from.empty() || to.empty())));
      if (from != to && !is_implied) {
        const bool is_case = part.empty() && aspect == Aspect::value;
        add(part, fmt::format("{} from {} to {}", is_case ? "changed case" : kVerbs.at(index),
                              from.empty() ? "none" : from, to.empty() ? "none" : to));
      }
    }
    if (old.bits && now.bits && old.bits != now.bits) {
      add(part, describe_resizing(*old.bits, *now.bits));
    }
  }

  void compare_parts(const Definition& old, const Definition& now) {
    const auto old_parts = by_name(old.parts);
    const auto new_parts = by_name(now.parts);
    std::multimap<Facts, const Part*> arrivals;
    for (const Part& part : now.parts) {
      if (!old_parts.contains(part.name)) {
        arrivals.emplace(part.facts, &part);
      }
    }
    std::set<const Part*> renamed;
    for (const Part& part : old.parts) {
      if (const auto kept = new_parts.find(part.name); kept != new_parts.end()) {
        compare_facts(part.name, part.facts, kept->second->facts);
        if (const std::string_view held = part.facts[Aspect::type];
            held == kept->second->facts[Aspect::type]) {
          holders_[held].emplace_back(old.name, part.name);
        }
      } else if (const auto twin = arrivals.find(part.facts); twin != arrivals.end()) {
        add(part.name, "replaced by " + twin->second->name);
        renamed.insert(twin->second);
        arrivals.erase(twin);
      } else {
        add(part.name, "removed");
      }
    }
    for (const Part& part : now.parts) {
      // No stored value is a new enumerator, but a new member gives old padding a meaning.
      if (!old_parts.contains(part.name) && !renamed.contains(&part)) {
        add(part.name, describe_arrival(part.facts), !now.is_enum);
      }
    }
  }

  // Each changed definition is taken once, so even a damaged report with a cycle comes to an end.
  void blame_holders() {
    while (!unblamed_.empty()) {
      const std::string_view held = unblamed_.back();
      unblamed_.pop_back();
      for (const auto& [holder, part] : holders_[held]) {
        current_ = holder;
        add(part, fmt::format("holds {}, which changed", held));
      }
    }
  }

  std::vector<Difference> in_order() {
    std::vector<Difference> all;
    if (before_.target != after_.target) {
      // The earliest reports do not say what their target's byte order is.
      all.push_back({printable(fmt::format("the target changed from {} to {}", before_.target,
                                           after_.target)),
                     !before_.is_detailed});
    }
    for (const Definition& old : before_.definitions) {
      for (Difference& difference : found_[old.name]) {
        all.push_back(std::move(difference));
      }
    }
    for (const Definition& now : after_.definitions) {
      if (!found_.contains(now.name)) {
        all.push_back({printable(now.name) + ": added", false});
      }
    }
    return all;
  }

  const Layouts& before_;
  const Layouts& after_;
  std::string_view current_;
  std::map<std::string_view, std::vector<Difference>> found_;
  std::set<std::string_view> changed_;
  std::vector<std::string_view> unblamed_;
  // For each type or enum, the definitions that hold it, and in which part.
  std::map<std::string_view, std::vector<std::pair<std::string_view, std::string_view>>> holders_;
};

}  // namespace

std::optional<std::vector<Difference>> compare(const Report& before, const Report& after,
                                               Diagnostics& diagnostics) {
  std::optional<Layouts> old = read_report(before.json, before.name, Detail::all, diagnostics);
  std::optional<Layouts> now = read_report(after.json, after.name, Detail::all, diagnostics);
  if (!old || !now) {
    return std::nullopt;
  }
  if (!old->is_detailed || !now->is_detailed) {
    diagnostics.report({}, kReportLacksDetail, old->is_detailed ? after.name : before.name);
    old = read_report(before.json, before.name, Detail::earliest, diagnostics);
    now = read_report(after.json, after.name, Detail::earliest, diagnostics);
  }
  return old && now ? std::optional(Comparison(*old, *now).run()) : std::nullopt;
}

}  // namespace sde::diff
