#include "import/type_table.hpp"

#include <algorithm>
#include <utility>

#include "import/messages.hpp"

namespace sde::dwarf {
namespace {

using Kind = CType::Kind;

// Numbers and texts, written so that different lists give different strings.
class Identity {
 public:
  void add(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
      text_ += static_cast<char>(number | 0x80U);
    }
    text_ += static_cast<char>(number);
  }

  void add(std::string_view text) {
    add(text.size());
    text_ += text;
  }

  void add_optional(std::optional<std::uint64_t> number) { add(number ? *number + 1 : 0); }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
};

bool is_empty_array(const Use& use) {
  return std::ranges::count(use.dimensions, 0U) > 0;
}

}  // namespace

TypeTable::TypeTable(Target target) : target_(std::move(target)) {
  add({}, "");
}

std::optional<Bytes> TypeTable::size_of(const Use& use) const {
  std::optional<Bytes> size = use.holds_core() ? types_[use.core].size : target_.pointer.size;
  for (const std::uint64_t length : use.dimensions) {
    if (size && Integer{*size} * length > target_.largest_object()) {
      throw Damaged("an array is too large");
    }
    size = size ? std::optional(*size * length) : std::nullopt;
  }
  return size;
}

// SDE has no name for an array without elements, so `typedef int list[];` is written out.
void TypeTable::expand_empty_arrays(Use& use) const {
  const CType& core = types_[use.core];
  if (use.holds_core() && use.dimensions.empty() && core.kind == Kind::alias &&
      is_empty_array(core.aliased())) {
    use = core.aliased();
    use.core = use.holds_core() ? use.core : kVoid;
  }
}

std::string TypeTable::obstacle_in(const CType& record) const {
  std::vector<std::pair<Bits, Bits>> ranges;
  for (const CMember& member : record.members) {
    const std::optional<Bytes> size = size_of(member.use);
    if (!size) {
      return "a member of unknown size";
    }
    const Bits bits = member.width.value_or(*size * 8);
    if (member.offset + bits > *record.size * 8 || (!member.width && member.offset % 8 != 0) ||
        (record.kind == Kind::choice && member.offset != 0)) {
      return "where its members lie";
    }
    if (record.kind == Kind::structure) {
      ranges.emplace_back(member.offset, member.offset + bits);
    }
  }
  const auto overlap = [](const auto& first, const auto& next) {
    return first.second > next.first;
  };
  return std::ranges::adjacent_find(ranges, overlap) == ranges.end() ? "" : "members that overlap";
}

Bytes TypeTable::alignment_asked_by(const CMember& member) const {
  return std::max(member.stated_alignment,
                  member.use.holds_core() ? asked_alignments_[member.use.core] : 0);
}

// Compilers differ in which entries repeat an alignment, so one that states none counts as
// stating the greatest in it.
std::string TypeTable::identity_of(const CType& type, Bytes asked_alignment) const {
  Identity identity;
  identity.add(static_cast<std::uint64_t>(type.kind));
  identity.add(type.name);
  identity.add(std::uint64_t{type.name_is_tag});
  identity.add_optional(type.size);
  identity.add(asked_alignment);
  identity.add(type.stated_alignment != 0 ? type.stated_alignment : asked_alignment);
  identity.add(static_cast<std::uint64_t>(type.scalar));
  identity.add(std::uint64_t{type.endian.has_value()});
  identity.add(type.members.size());
  for (const CMember& member : type.members) {
    identity.add(member.name);
    identity.add(member.offset);
    identity.add_optional(member.width);
    identity.add(member.use.pointers);
    identity.add(member.use.holds_core() ? member.use.core : kVoid);
    identity.add(member.use.dimensions.size());
    for (const std::uint64_t length : member.use.dimensions) {
      identity.add(length);
    }
  }
  identity.add(type.enumerators.size());
  for (const Enumerator& enumerator : type.enumerators) {
    identity.add(enumerator.name);
    identity.add(static_cast<std::uint64_t>(enumerator.value));
  }
  return identity.take();
}

CTypeId TypeTable::add(CType type, std::string_view pointee_names) {
  Bytes asked_alignment = type.stated_alignment;
  for (CMember& member : type.members) {
    expand_empty_arrays(member.use);
    asked_alignment = std::max(asked_alignment, alignment_asked_by(member));
  }
  if (type.kind == Kind::alias) {
    type.size = size_of(type.aliased());
  }
  const auto [entry, is_new] =
      ids_.try_emplace(identity_of(type, asked_alignment).append(pointee_names), size());
  if (is_new) {
    if (type.is_record() && type.obstacle.empty()) {
      type.obstacle = obstacle_in(type);
    }
    pointees_.emplace_back(type.members.size(), Pointee::unknown);
    asked_alignments_.push_back(asked_alignment);
    types_.push_back(std::move(type));
  }
  return entry->second;
}

void TypeTable::point(CTypeId owner, std::size_t member, CTypeId pointee) {
  Pointee& state = pointees_[owner][member];
  CTypeId& core = types_[owner].members[member].use.core;
  if (state == Pointee::unknown || (state == Pointee::known && !types_[core].size)) {
    state = Pointee::known;
    core = pointee;
  } else if (types_[pointee].size && pointee != core) {
    state = Pointee::disputed;
    core = kVoid;
  }
}

void TypeTable::complete_declarations() {
  std::unordered_map<std::string, CTypeId> definitions;
  for (CTypeId id = 0; id < size(); ++id) {
    if (types_[id].name_is_tag && types_[id].size) {
      const auto [entry, is_first] = definitions.try_emplace(types_[id].name, id);
      entry->second = is_first ? id : kVoid;
    }
  }
  // kVoid for a type that is complete, or stays incomplete.
  std::vector<CTypeId> completions(size(), kVoid);
  for (CTypeId id = 0; id < completions.size(); ++id) {
    const CType& type = types_[id];
    if (type.size) {
      continue;
    }
    if (type.name_is_tag && definitions.contains(type.name)) {
      completions[id] = definitions[type.name];
    } else if (type.kind == Kind::alias && type.aliased().dimensions.empty() &&
               completions[type.aliased().core] != kVoid) {
      CType completed = type;
      completed.members.front().use.core = completions[type.aliased().core];
      completions[id] = add(std::move(completed), "");
    }
  }
  completions.resize(size(), kVoid);
  for (CType& type : types_) {
    for (CMember& member : type.members) {
      if (!member.use.holds_core() && completions[member.use.core] != kVoid) {
        member.use.core = completions[member.use.core];
      }
    }
  }
}

}  // namespace sde::dwarf
