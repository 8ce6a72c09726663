#pragma once

#include <elfutils/libdw.h>

#include <optional>
#include <string_view>
#include <vector>

#include "model/scalar.hpp"

namespace sde::dwarf {

// One debugging information entry. Whatever libdw cannot decode is thrown as Damaged.
class Die {
 public:
  // Tells the entries of one open file apart.
  using Key = const void*;

  explicit Die(const Dwarf_Die& die) : die_(die) {}

  [[nodiscard]] Key key() const { return die_.addr; }
  [[nodiscard]] int tag() const;
  [[nodiscard]] std::vector<Die> children() const;
  [[nodiscard]] Die unit() const;

  [[nodiscard]] bool has(unsigned attribute) const;
  // Empty if the attribute is missing.
  [[nodiscard]] std::string_view text(unsigned attribute) const;
  [[nodiscard]] std::string_view name() const;
  // Nothing if the attribute is missing, or is computed at run time. Only a signed form is
  // negative.
  [[nodiscard]] std::optional<Integer> constant(unsigned attribute) const;
  [[nodiscard]] std::optional<Die> reference(unsigned attribute) const;
  // Nothing for void. A stub is replaced by the definition in its type unit.
  [[nodiscard]] std::optional<Die> type() const;
  // Of a member, in bytes. Nothing if it is computed at run time.
  [[nodiscard]] std::optional<Integer> location() const;

 private:
  [[nodiscard]] std::optional<Dwarf_Attribute> find(unsigned attribute) const;

  // libdw caches the entry's abbreviation in it.
  mutable Dwarf_Die die_;
};

// The root of each compilation and type unit. That of a split unit comes from its .dwo file.
std::vector<Die> units_of(Dwarf* dwarf);

}  // namespace sde::dwarf
