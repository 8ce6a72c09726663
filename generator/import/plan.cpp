#include "import/plan.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "diagnostics/spelling.hpp"
#include "import/distinct_names.hpp"
#include "import/messages.hpp"

namespace sde::dwarf {
namespace {

using Kind = CType::Kind;

// An anonymous record gets a name where writing it in place would nest deeper than compilers allow,
// or would repeat so many members that the output could grow faster than the input.
constexpr std::size_t kDeepest = 60;
constexpr std::size_t kMostRepeatedMembers = 256;

constexpr std::array kTypeKeywords = {"case",    "const",  "default", "derived", "enum",
                                      "inline",  "opaque", "private", "ref",     "struct",
                                      "typedef", "union",  "void"};

std::optional<Scalar> scalar_meant_by(std::string_view name) {
  for (const ScalarInfo& scalar : kScalars) {
    if (scalar.scalar < Scalar::pointer && (scalar.name == name || scalar.c_name == name)) {
      return scalar.scalar;
    }
  }
  return std::nullopt;
}

bool has_own_name(const CType& type) {
  return !type.name.empty() && type.size.has_value();
}

class Planner {
 public:
  explicit Planner(const TypeTable& table) : table_(table), plan_(table.size()) {}

  void want_all() {
    for (CTypeId id = 0; id < table_.size(); ++id) {
      if (has_own_name(table_[id]) || table_[id].kind == Kind::enumeration) {
        plan_[id].kind = Role::Kind::in_place;
      }
    }
  }

  bool want(std::span<const std::string> names, Diagnostics& diagnostics) {
    std::unordered_map<std::string, Match> matches;
    for (const std::string& name : names) {
      matches[name] = Match::none;
    }
    for (CTypeId id = 0; id < table_.size(); ++id) {
      const CType& type = table_[id];
      for (const std::string& name : {type.name, c_spelling(type)}) {
        const auto match = name.empty() ? matches.end() : matches.find(name);
        if (match != matches.end()) {
          match->second = std::max(match->second, type.size ? Match::defined : Match::declared);
          plan_[id].kind = type.size ? Role::Kind::in_place : Role::Kind::absent;
        }
      }
    }
    for (const std::string& name : names) {
      if (matches[name] == Match::declared) {
        diagnostics.report({}, kTypeHasNoLayout, name);
      } else if (matches[name] == Match::none) {
        diagnostics.report({}, kNoSuchType, name).suggest(closest_to(name));
      }
    }
    return std::ranges::all_of(names,
                               [&](const auto& name) { return matches[name] == Match::defined; });
  }

  Plan finish() {
    find_built_ins();
    add_held_types();
    choose_roles();
    choose_names();
    return std::move(plan_);
  }

 private:
  enum class Match : std::uint8_t { none, declared, defined };
  // Of a record that is written in place, with those in it.
  struct Bulk {
    std::size_t members = 0;
    std::size_t depth = 0;
  };

  [[nodiscard]] std::string_view closest_to(std::string_view name) const {
    ClosestName closest(name);
    for (CTypeId id = 0; id < table_.size(); ++id) {
      if (has_own_name(table_[id])) {
        closest.consider(table_[id].name);
      }
    }
    return closest.best();
  }

  static bool only_renames(const CType& type) {
    return type.kind == Kind::alias && type.aliased().holds_core() &&
           type.aliased().dimensions.empty();
  }

  // A typedef called `uint32_t` or `u32` is that scalar only if it has its size and sign.
  void find_built_ins() {
    std::vector<std::optional<Scalar>> numbers(table_.size());
    for (CTypeId id = 0; id < table_.size(); ++id) {
      const CType& type = table_[id];
      if (type.kind == Kind::scalar && !type.endian) {
        numbers[id] = type.scalar;
      } else if (only_renames(type) && type.stated_alignment == 0 && !type.aliased().is_atomic) {
        numbers[id] = numbers[type.aliased().core];
        const std::optional<Scalar> meant = numbers[id] ? scalar_meant_by(type.name) : std::nullopt;
        if (meant && numbers[id] == fixed_width(*meant)) {
          plan_[id].built_in = meant;
        }
      }
    }
  }

  [[nodiscard]] Scalar fixed_width(Scalar scalar) const {
    if (scalar != Scalar::usize && scalar != Scalar::isize) {
      return scalar;
    }
    return narrowest_integer(range_of(scalar, table_.target().pointer.size * 8)).value();
  }

  // Backwards, since a type comes after those that it holds.
  void add_held_types() {
    uses_.resize(table_.size());
    for (CTypeId id = table_.size(); id-- > 0;) {
      if (plan_[id].kind == Role::Kind::absent || plan_[id].built_in ||
          !table_[id].obstacle.empty()) {
        continue;
      }
      for (const CMember& member : table_[id].members) {
        if (member.use.holds_core() && !plan_[member.use.core].built_in) {
          plan_[member.use.core].kind = Role::Kind::in_place;
          ++uses_[member.use.core];
        }
      }
    }
  }

  void choose_roles() {
    bulks_.resize(table_.size());
    for (CTypeId id = 0; id < table_.size(); ++id) {
      const CType& type = table_[id];
      if (plan_[id].kind == Role::Kind::absent) {
        continue;
      }
      if (adds_nothing(id)) {
        plan_[id].kind = Role::Kind::transparent;
      } else if (has_own_name(type) || (type.is_record() && is_too_bulky(id))) {
        plan_[id].kind = Role::Kind::declared;
      }
    }
  }

  [[nodiscard]] bool adds_nothing(CTypeId id) const {
    const CType& type = table_[id];
    if (type.kind != Kind::alias) {
      return false;
    }
    const bool is_empty_array = type.size == 0 && !type.aliased().dimensions.empty();
    const bool repeats_name = only_renames(type) && table_[type.aliased().core].name == type.name;
    const bool names_itself = plan_[id].built_in && info(*plan_[id].built_in).name == type.name;
    return is_empty_array || repeats_name || names_itself || type.name.empty();
  }

  bool is_too_bulky(CTypeId id) {
    Bulk bulk;
    for (const CMember& member : table_[id].members) {
      const Bulk inner = member.use.holds_core() ? bulks_[member.use.core] : Bulk{};
      bulk.members += 1 + inner.members;
      bulk.depth = std::max(bulk.depth, 1 + member.use.dimensions.size() + inner.depth);
    }
    const bool is_too_bulky =
        bulk.depth > kDeepest || (uses_[id] > 1 && bulk.members > kMostRepeatedMembers);
    bulks_[id] = is_too_bulky ? Bulk{} : bulk;
    return is_too_bulky;
  }

  // Every name that needs no change is given out before any is made up.
  void choose_names() {
    DistinctNames names;
    for (const char* keyword : kTypeKeywords) {
      names.claim(keyword);
    }
    for (const ScalarInfo& scalar : kScalars) {
      names.claim(std::string(scalar.name));
    }
    for (CTypeId id = 0; id < table_.size(); ++id) {
      const std::string& name = table_[id].name;
      if (plan_[id].kind == Role::Kind::declared && is_identifier(name) && names.claim(name)) {
        plan_[id].name = name;
      }
    }
    for (CTypeId id = 0; id < table_.size(); ++id) {
      const std::string& name = table_[id].name;
      if (plan_[id].kind == Role::Kind::declared && plan_[id].name.empty()) {
        plan_[id].name = names.claim_like(name.empty() ? "anonymous" : as_identifier(name));
      }
    }
  }

  const TypeTable& table_;
  Plan plan_;
  // How many members hold each type.
  std::vector<std::size_t> uses_;
  std::vector<Bulk> bulks_;
};

}  // namespace

std::optional<Plan> make_plan(const TypeTable& table, std::span<const std::string> wanted,
                              Diagnostics& diagnostics) {
  Planner planner(table);
  if (wanted.empty()) {
    planner.want_all();
  } else if (!planner.want(wanted, diagnostics)) {
    return std::nullopt;
  }
  return planner.finish();
}

std::string c_spelling(const CType& type) {
  if (!type.name_is_tag) {
    return type.name;
  }
  if (type.kind == Kind::enumeration) {
    return "enum " + type.name;
  }
  return (type.kind == Kind::choice ? "union " : "struct ") + type.name;
}

}  // namespace sde::dwarf
