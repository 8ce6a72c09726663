#pragma once

#include <vector>

#include "check/context.hpp"

namespace sde::check {

// Where a member was written: `inline` and bases bring in members of other types.
struct Origin {
  Scope scope;
  // The node of the type that declares it. Its expressions see no member outside.
  NodeId boundary = kRoot;
  // The node of the innermost inlined type around it.
  NodeId inlined = kNone;
};

template <typename Syntax>
struct Pending {
  NodeId node = kNone;
  const Syntax* written = nullptr;
  Origin origin;
};

// What cannot be settled until all of a type's members are known.
struct Draft {
  std::vector<Pending<syntax::Dimension>> dimensions;
  std::vector<Pending<syntax::Type>> unions;
  std::vector<Pending<syntax::Attribute>> live_counts;
  std::vector<std::pair<NodeId, Span>> stored_offsets;
};

// Builds the type's tree of nodes, with every member of its bases and of what it inlines.
Draft build_tree(TypeId id, Context& context);

// Resolves the lengths, tags and counts, and adds the hidden members that they need.
void resolve_draft(TypeId id, const Draft& draft, Context& context);

// Works out what is dynamic and what holds references, and rejects what cannot be nested so.
void check_nesting(Type& type, const Draft& draft, Context& context);

}  // namespace sde::check
