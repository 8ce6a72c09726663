#include "import/die.hpp"

#include <dwarf.h>

#include "import/messages.hpp"

namespace sde::dwarf {
namespace {

void require(bool succeeded) {
  if (!succeeded) {
    throw Damaged(dwarf_errmsg(-1));
  }
}

}  // namespace

int Die::tag() const {
  const int tag = dwarf_tag(&die_);
  require(tag != DW_TAG_invalid);
  return tag;
}

std::vector<Die> Die::children() const {
  std::vector<Die> children;
  Dwarf_Die child;
  int status = dwarf_child(&die_, &child);
  while (status == 0) {
    children.emplace_back(child);
    status = dwarf_siblingof(&child, &child);
  }
  require(status > 0);
  return children;
}

Die Die::unit() const {
  Dwarf_Die root;
  require(dwarf_diecu(&die_, &root, nullptr, nullptr) != nullptr);
  return Die(root);
}

std::optional<Dwarf_Attribute> Die::find(unsigned attribute) const {
  Dwarf_Attribute found;
  return dwarf_attr(&die_, attribute, &found) != nullptr ? std::optional(found) : std::nullopt;
}

bool Die::has(unsigned attribute) const {
  return dwarf_hasattr(&die_, attribute) != 0;
}

std::string_view Die::text(unsigned attribute) const {
  std::optional<Dwarf_Attribute> found = find(attribute);
  const char* text = found ? dwarf_formstring(&*found) : "";
  require(text != nullptr);
  return text;
}

std::string_view Die::name() const {
  const std::optional<Die> declaration = reference(DW_AT_specification);
  return declaration && !has(DW_AT_name) ? declaration->text(DW_AT_name) : text(DW_AT_name);
}

std::optional<Integer> Die::constant(unsigned attribute) const {
  std::optional<Dwarf_Attribute> found = find(attribute);
  switch (found ? dwarf_whatform(&*found) : 0) {
    case DW_FORM_sdata:
    case DW_FORM_implicit_const: {
      Dwarf_Sword value = 0;
      require(dwarf_formsdata(&*found, &value) == 0);
      return value;
    }
    case DW_FORM_data1:
    case DW_FORM_data2:
    case DW_FORM_data4:
    case DW_FORM_data8:
    case DW_FORM_udata: {
      Dwarf_Word value = 0;
      require(dwarf_formudata(&*found, &value) == 0);
      return value;
    }
    default:
      return std::nullopt;
  }
}

std::optional<Die> Die::reference(unsigned attribute) const {
  std::optional<Dwarf_Attribute> found = find(attribute);
  if (!found) {
    return std::nullopt;
  }
  Dwarf_Die target;
  const bool exists = dwarf_formref_die(&*found, &target) != nullptr;
  if (!exists && dwarf_whatform(&*found) == DW_FORM_ref_sig8) {
    throw Unreadable("one of its type units is missing; compile without -fdebug-types-section");
  }
  require(exists);
  return Die(target);
}

std::optional<Die> Die::type() const {
  const std::optional<Die> type = reference(DW_AT_type);
  return type && type->has(DW_AT_signature) ? type->reference(DW_AT_signature) : type;
}

std::optional<Integer> Die::location() const {
  std::optional<Dwarf_Attribute> found = find(DW_AT_data_member_location);
  if (!found) {
    return 0;
  }
  if (const std::optional<Integer> offset = constant(DW_AT_data_member_location)) {
    return offset;
  }
  // DWARF 2 has no constant form for it.
  Dwarf_Op* operations = nullptr;
  std::size_t count = 0;
  const bool only_adds = dwarf_getlocation(&*found, &operations, &count) == 0 && count == 1 &&
                         operations->atom == DW_OP_plus_uconst;
  return only_adds ? std::optional<Integer>(operations->number) : std::nullopt;
}

std::vector<Die> units_of(Dwarf* dwarf) {
  std::vector<Die> units;
  Dwarf_CU* unit = nullptr;
  for (;;) {
    std::uint8_t kind = 0;
    Dwarf_Die root;
    Dwarf_Die split;
    const int status = dwarf_get_units(dwarf, unit, &unit, nullptr, &kind, &root, &split);
    require(status >= 0);
    if (status > 0) {
      return units;
    }
    if (root.addr == nullptr) {
      throw Unreadable("it has a unit of no DWARF version from 2 to 5");
    }
    if (kind == DW_UT_skeleton && split.addr == nullptr) {
      throw Unreadable("its types are in a .dwo file that is missing or does not match");
    }
    units.emplace_back(kind == DW_UT_skeleton ? split : root);
  }
}

}  // namespace sde::dwarf
