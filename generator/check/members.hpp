#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "check/context.hpp"

namespace sde::check {

// Finds a type's members by name. A named struct or union, and an array's element, each have
// names of their own; an unnamed one's join those around it.
class MemberIndex {
 public:
  // Reports names that are declared twice.
  MemberIndex(const Type& type, Context& context);

  // Looks from `user` outwards, but not past `boundary`. Nothing if the first name is no member;
  // kNone, reported, if the rest of the path fails.
  std::optional<NodeId> find(const syntax::Path& path, NodeId user, NodeId boundary);
  [[nodiscard]] std::string_view suggest(std::string_view name, NodeId boundary) const;

 private:
  struct Entry {
    NodeId scope;
    std::string_view name;
    NodeId node;

    auto operator<=>(const Entry&) const = default;
  };

  [[nodiscard]] NodeId scope_of(NodeId node) const;
  [[nodiscard]] NodeId find_in(NodeId scope, std::string_view name) const;

  const Type& type_;
  Context& context_;
  std::vector<Entry> entries_;
};

}  // namespace sde::check
