#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "import/c_type.hpp"
#include "layout/target.hpp"

namespace sde::dwarf {

// Each distinct type of all the files, once. A type comes after those that it holds.
//
// Only pointers make cycles, so two types are the same if they agree in all but what their pointers
// lead to, and those targets have the same names. No comparison then has to follow a pointer.
class TypeTable {
 public:
  explicit TypeTable(Target target);

  // The cores that the type holds are in the table. Those of its pointers come later, through
  // `point`; until then `pointee_names` stands for them.
  CTypeId add(CType type, std::string_view pointee_names);
  // Tells where a member leads in one compilation unit. If units disagree, it leads to void.
  void point(CTypeId owner, std::size_t member, CTypeId pointee);
  // Once all is added: takes a tag that a unit only declares to be the one definition of that name.
  void complete_declarations();

  [[nodiscard]] const Target& target() const { return target_; }
  [[nodiscard]] CTypeId size() const { return static_cast<CTypeId>(types_.size()); }
  [[nodiscard]] const CType& operator[](CTypeId id) const { return types_[id]; }
  [[nodiscard]] std::optional<Bytes> size_of(const Use& use) const;

 private:
  // What is known of the members that are pointers.
  enum class Pointee : std::uint8_t { unknown, known, disputed };

  void expand_empty_arrays(Use& use) const;
  [[nodiscard]] std::string obstacle_in(const CType& record) const;
  [[nodiscard]] Bytes alignment_asked_by(const CMember& member) const;
  [[nodiscard]] std::string identity_of(const CType& type, Bytes asked_alignment) const;

  Target target_;
  std::vector<CType> types_;
  // For each type, the greatest alignment that it or anything in it states.
  std::vector<Bytes> asked_alignments_;
  std::vector<std::vector<Pointee>> pointees_;
  std::unordered_map<std::string, CTypeId> ids_;
};

}  // namespace sde::dwarf
