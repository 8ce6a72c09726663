#include "import/pointers.hpp"

#include <ranges>

namespace sde::dwarf {
namespace {

using Kind = CType::Kind;

// Bounds the work for one pointer, and the depth of its spelling.
constexpr std::size_t kMostTypedefs = 32;
constexpr std::size_t kMostLevels = 32;

std::string_view name_in_idl(const CType& type, const Role& role) {
  if (role.built_in) {
    return info(*role.built_in).name;
  }
  if (type.kind == Kind::scalar && !type.endian) {
    return info(type.scalar).name;
  }
  return role.name;
}

}  // namespace

std::string spell_pointer(const Use& use, const TypeTable& table, const Plan& plan) {
  std::string levels = use.pointers;
  CTypeId core = use.core;
  // A typedef that is not printed is seen through.
  for (std::size_t step = 0; step < kMostTypedefs && levels.size() < kMostLevels; ++step) {
    const CType& type = table[core];
    if (!name_in_idl(type, plan[core]).empty() || type.kind != Kind::alias ||
        !type.aliased().dimensions.empty()) {
      break;
    }
    levels += type.aliased().pointers;
    core = type.aliased().core;
  }

  std::string spelling(name_in_idl(table[core], plan[core]));
  if (spelling.empty()) {
    const std::string_view untyped = levels.back() == 'c' ? "ptr<const void>" : "ptr";
    spelling = table[core].kind == Kind::function ? "fnptr" : untyped;
    levels.pop_back();
  }
  for (const char level : levels | std::views::reverse) {
    spelling.insert(0, level == 'c' ? "ptr<const " : "ptr<").push_back('>');
  }
  return spelling;
}

}  // namespace sde::dwarf
