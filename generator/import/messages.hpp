#pragma once

#include <stdexcept>
#include <string_view>

#include "diagnostics/catalog.hpp"

namespace sde::dwarf {

// Ends the reading of one file. Its text is the reason in kCannotImport.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Damaged : Unreadable {
  explicit Damaged(std::string_view detail)
      : Unreadable(fmt::format("it is damaged ({})", detail)) {}
};

// They stand apart from the catalog because a build may lack this command.
inline constexpr diag::Error<> kBuiltWithoutLibdw{
    "this sdec was built without elfutils' libdw, which 'import' needs; install it (libdw-dev) "
    "and build sdec again"};
inline constexpr diag::Error<2> kCannotImport{"cannot import '{}': {}"};
inline constexpr diag::Error<1> kNoDebugInformation{
    "'{}' has no debug information about types; compile it with -g, and do not strip it"};
inline constexpr diag::Note<> kHowToKeepUnusedTypes{
    "for types that no code uses, add -fno-eliminate-unused-debug-types"};
inline constexpr diag::Error<1> kNoSuchType{"the debug information has no type '{}'"};
inline constexpr diag::Error<1> kTypeHasNoLayout{
    "'{}' has no layout: it is a function, or is declared but never defined"};
inline constexpr diag::Warning<1> kUnknownMachine{
    "no built-in target is {}; its scalars are taken to be aligned to their size"};
inline constexpr diag::Warning<4> kBecomesOpaque{
    "'{}' becomes opaque({}, {}): SDE cannot express {}"};
inline constexpr diag::Warning<1> kEmptyMemberLeftOut{"'{}' takes no room, so it is left out"};
inline constexpr diag::Warning<1> kEmptyTypeGrows{
    "'{}' has size 0 in C, but an object of SDE has at least one byte"};
inline constexpr diag::Warning<3> kAlignmentLeftToMembers{
    "the size of '{}', {}, is no multiple of its alignment, {}; only members of this type keep it"};

}  // namespace sde::dwarf
