#include "check/members.hpp"

#include <algorithm>

#include "diagnostics/catalog.hpp"
#include "diagnostics/spelling.hpp"

namespace sde::check {

MemberIndex::MemberIndex(const Type& type, Context& context) : type_(type), context_(context) {
  entries_.reserve(type.nodes.size());
  for (NodeId node = 1; node < type.nodes.size(); ++node) {
    if (!type.nodes[node].name.empty()) {
      entries_.push_back({scope_of(node), type.nodes[node].name.text, node});
    }
  }
  std::ranges::sort(entries_);
  for (std::size_t index = 1; index < entries_.size(); ++index) {
    const Entry& before = entries_[index - 1];
    const Entry& entry = entries_[index];
    if (before.scope == entry.scope && before.name == entry.name) {
      context
          .report(type.nodes[entry.node].name.span, diag::kDuplicateMember, type.name.text,
                  entry.name)
          .note(type.nodes[before.node].name.span, diag::kFirstHere);
    }
  }
}

NodeId MemberIndex::scope_of(NodeId node) const {
  NodeId scope = type_.nodes[node].parent;
  while (scope != kRoot && type_.nodes[scope].name.empty() &&
         type_.nodes[scope].kind != Node::Kind::array) {
    scope = type_.nodes[scope].parent;
  }
  return scope;
}

NodeId MemberIndex::find_in(NodeId scope, std::string_view name) const {
  const auto found = std::ranges::lower_bound(entries_, Entry{scope, name, 0});
  return found != entries_.end() && found->scope == scope && found->name == name ? found->node
                                                                                 : kNone;
}

std::optional<NodeId> MemberIndex::find(const syntax::Path& path, NodeId user, NodeId boundary) {
  NodeId scope = user == kRoot ? kRoot : scope_of(user);
  NodeId member = find_in(scope, path.front().text);
  while (member == kNone && scope != kRoot) {
    scope = scope_of(scope);
    member = find_in(scope, path.front().text);
  }
  const bool is_outside =
      member == kNone || member == boundary || !type_.contains(boundary, member);
  if (is_outside) {
    return std::nullopt;
  }
  for (const Name& part : std::span(path).subspan(1)) {
    const Node& outer = type_.nodes[member];
    if (outer.kind == Node::Kind::embedded) {
      context_.report(part.span, diag::kPathIntoSealed, outer.name.text);
      return kNone;
    }
    const NodeId inner = find_in(member, part.text);
    if (inner == kNone) {
      context_.report(part.span, diag::kUnknownMember, part.text)
          .suggest(suggest(part.text, member));
      return kNone;
    }
    member = inner;
  }
  return member;
}

std::string_view MemberIndex::suggest(std::string_view name, NodeId boundary) const {
  ClosestName closest(name);
  for (NodeId node = boundary; node < type_.nodes[boundary].end; ++node) {
    if (type_.nodes[node].kind == Node::Kind::scalar) {
      closest.consider(type_.nodes[node].name.text);
    }
  }
  return closest.best();
}

}  // namespace sde::check
