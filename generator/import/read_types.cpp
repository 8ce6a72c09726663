#include "import/read_types.hpp"

#include <dwarf.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "import/describe.hpp"
#include "import/messages.hpp"

namespace sde::dwarf {
namespace {

// Stands for the id of a type whose members are still being read.
constexpr CTypeId kOpen = std::numeric_limits<CTypeId>::max();

// Where arrays count from 1, the entries mean other things than they do for C.
bool counts_from_one(const Die& unit) {
  const std::optional<Integer> language = unit.constant(DW_AT_language);
  Dwarf_Sword first_index = 0;
  return language && dwarf_default_lower_bound(static_cast<int>(*language), &first_index) == 0 &&
         first_index != 0;
}

// Compilers for C list members by offset, but others need not.
void sort_by_offset(Description& description) {
  std::vector<CMember>& members = description.type.members;
  if (std::ranges::is_sorted(members, {}, &CMember::offset)) {
    return;
  }
  std::vector<std::size_t> order(members.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return members[index].offset; });
  const Description unsorted = description;
  for (std::size_t place = 0; place < order.size(); ++place) {
    members[place] = unsorted.type.members[order[place]];
    description.cores[place] = unsorted.cores[order[place]];
  }
}

// Every walk here has a stack of its own, since a chain of types may be as long as the input.
class Reader {
 public:
  explicit Reader(TypeTable& table) : table_(table) {}

  bool run(Dwarf* dwarf) {
    for (const Die& unit : units_of(dwarf)) {
      survey(unit);
    }
    for (const Die& die : declared_) {
      read(die);
      while (!pointers_.empty()) {
        const Pointer pointer = pointers_.back();
        pointers_.pop_back();
        table_.point(pointer.owner, pointer.member, read(pointer.pointee));
      }
    }
    return has_base_type_ || !declared_.empty();
  }

 private:
  struct Visit {
    Die die;
    Description description;
    std::size_t next_member = 0;
  };

  struct Pointer {
    CTypeId owner;
    std::size_t member;
    Die pointee;
  };

  // Finds the declarations of types, in functions and namespaces too.
  void survey(const Die& root) {
    std::vector<Die> pending{root};
    while (!pending.empty()) {
      const Die die = pending.back();
      pending.pop_back();
      const int tag = die.tag();
      const bool is_unit = die.key() == root.key() || tag == DW_TAG_partial_unit;
      if (is_unit && (!surveyed_units_.insert(die.key()).second || counts_from_one(die))) {
        continue;
      }
      has_base_type_ = has_base_type_ || tag == DW_TAG_base_type;
      if (tag == DW_TAG_imported_unit) {
        const std::optional<Die> imported = die.reference(DW_AT_import);
        if (imported && imported->tag() == DW_TAG_partial_unit) {
          pending.push_back(*imported);
        }
      } else if ((tag == DW_TAG_typedef || has_tag(die)) && !die.has(DW_AT_abstract_origin)) {
        declare(die);
      }
      const std::vector<Die> children = die.children();
      pending.insert(pending.end(), children.rbegin(), children.rend());
    }
  }

  void declare(const Die& die) {
    declared_.push_back(die);
    const std::optional<Die> named =
        die.tag() == DW_TAG_typedef ? unqualified_type_of(die) : std::nullopt;
    if (named && has_tag(*named) && named->name().empty()) {
      first_typedefs_.try_emplace(named->key(), die);
    }
  }

  [[nodiscard]] std::string_view name_of(const Die& die) const {
    const auto first_typedef = first_typedefs_.find(die.key());
    return first_typedef == first_typedefs_.end() ? die.name() : first_typedef->second.name();
  }

  CTypeId read(const Die& root) {
    std::vector<Visit> stack;
    open(root, stack);
    while (!stack.empty()) {
      Visit& visit = stack.back();
      if (visit.next_member == visit.description.cores.size()) {
        ids_[visit.die.key()] = close(visit.die, std::move(visit.description));
        stack.pop_back();
        continue;
      }
      const std::size_t member = visit.next_member++;
      const std::optional<Die> core = visit.description.cores[member];
      if (core && visit.description.type.members[member].use.holds_core()) {
        open(*core, stack);
      }
    }
    return ids_[root.key()];
  }

  void open(const Die& die, std::vector<Visit>& stack) {
    const auto [entry, is_new] = ids_.try_emplace(die.key(), kOpen);
    if (is_new) {
      stack.push_back({die, describe(die, table_.target())});
    } else if (entry->second == kOpen) {
      throw Damaged("a type contains itself");
    }
  }

  CTypeId close(const Die& die, Description description) {
    CType& type = description.type;
    if (const auto found = first_typedefs_.find(die.key()); found != first_typedefs_.end()) {
      adopt(type, describe(found->second, table_.target()).type);
    }
    type.name_is_tag = type.name_is_tag && !type.name.empty();
    resolve_held_cores(die, description);
    sort_by_offset(description);

    std::string pointee_names;
    std::vector<Pointer> pointers;
    for (std::size_t index = 0; index < type.members.size(); ++index) {
      if (!type.members[index].use.holds_core()) {
        const std::optional<Die>& pointee = description.cores[index];
        pointee_names.append(pointee ? name_of_pointee(*pointee) : "").push_back('\0');
        if (pointee) {
          pointers.push_back({kOpen, index, *pointee});
        }
      }
    }
    const CTypeId id = table_.add(std::move(type), pointee_names);
    for (Pointer& pointer : pointers) {
      pointer.owner = id;
      pointers_.push_back(pointer);
    }
    return id;
  }

  // Compilers spell the base types in different ways.
  [[nodiscard]] std::string name_of_pointee(const Die& pointee) const {
    if (pointee.tag() == DW_TAG_base_type) {
      return std::to_string(static_cast<int>(describe(pointee, table_.target()).type.scalar));
    }
    return std::string(name_of(pointee));
  }

  static void adopt(CType& anonymous, const CType& first_typedef) {
    anonymous.name = first_typedef.name;
    anonymous.name_is_tag = false;
    if (anonymous.is_record() && first_typedef.stated_alignment != 0) {
      anonymous.stated_alignment = first_typedef.stated_alignment;
    }
  }

  void resolve_held_cores(const Die& owner, Description& description) {
    std::vector<CMember>& members = description.type.members;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < members.size(); ++index) {
      CMember member = std::move(members[index]);
      const std::optional<Die> core = description.cores[index];
      if (core && member.use.holds_core()) {
        member.use.core = ids_[core->key()];
        pad_atomic(owner, member.use);
      }
      // An empty base class of C++ has size 1, yet shares its byte with the first member.
      const bool is_empty_base =
          description.type.is_record() && member.name.empty() && is_empty_class(member.use.core);
      if (!is_empty_base) {
        members[kept] = std::move(member);
        description.cores[kept] = core;
        ++kept;
      }
    }
    members.resize(kept);
    description.cores.resize(kept);
  }

  [[nodiscard]] bool is_empty_class(CTypeId id) const {
    return table_[id].is_record() && table_[id].members.empty() && table_[id].obstacle.empty();
  }

  // clang rounds a small atomic up to a power of two, and gives no entry that size.
  void pad_atomic(const Die& owner, Use& use) {
    const Bytes size = table_[use.core].size.value_or(0);
    const Bytes padded = std::bit_ceil(size);
    if (use.is_atomic && size != padded && padded <= 2 * table_.target().pointer.size &&
        owner.unit().text(DW_AT_producer).find("clang") != std::string_view::npos) {
      use.core = table_.add({.kind = CType::Kind::opaque,
                             .size = padded,
                             .stated_alignment = padded,
                             .obstacle = "a padded atomic"},
                            "");
    }
  }

  TypeTable& table_;
  bool has_base_type_ = false;
  std::vector<Die> declared_;
  std::unordered_set<Die::Key> surveyed_units_;
  // By the anonymous type that each names.
  std::unordered_map<Die::Key, Die> first_typedefs_;
  std::unordered_map<Die::Key, CTypeId> ids_;
  // Those whose pointees are still to be read.
  std::vector<Pointer> pointers_;
};

}  // namespace

bool read_types(Dwarf* dwarf, TypeTable& table) {
  return Reader(table).run(dwarf);
}

}  // namespace sde::dwarf
