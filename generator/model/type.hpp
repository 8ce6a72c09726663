#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/scalar.hpp"
#include "source/sources.hpp"
#include "syntax/operators.hpp"

namespace sde {

using ModuleId = std::uint32_t;
using TypeId = std::uint32_t;
using EnumId = std::uint32_t;
using NodeId = std::uint32_t;
inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();
inline constexpr NodeId kRoot = 0;

enum class Policy : std::uint8_t { compact, c, packed };
inline constexpr std::array<std::string_view, 3> kPolicyNames = {"compact", "c", "packed"};

constexpr std::string_view name_of(Policy policy) {
  return kPolicyNames[static_cast<std::size_t>(policy)];
}

constexpr std::optional<Policy> policy_named(std::string_view name) {
  for (const Policy policy : {Policy::compact, Policy::c, Policy::packed}) {
    if (name_of(policy) == name) {
      return policy;
    }
  }
  return std::nullopt;
}

// What types, enums, constants and services have in common.
struct Entity {
  Name name;
  // With its prefix: `m_T`.
  std::string c_name;
  // Without: `T`.
  std::string_view c_stem;
  ModuleId module = 0;
  Doc doc;
  // Declared in an .imp.
  bool is_private = false;
};

// A C function that the user provides.
struct Function {
  Name name;
  bool is_inline = false;
};

// A type as C spells it.
struct ValueType {
  enum class Kind : std::uint8_t { nothing, scalar, enumeration, named };
  Kind kind = Kind::nothing;
  Scalar scalar = Scalar::u8;
  // The enum or the named type.
  std::uint32_t id = kNone;
  // One for each pointer around it, innermost first: 'c' if what it points to is const, else '*'.
  std::string pointers;
};

// A length or a count that is known only at run time, in postfix order.
struct FormulaTerm {
  enum class Kind : std::uint8_t { constant, member, apply };
  Kind kind = Kind::constant;
  Operator op = Operator::add;
  // The constant, or the member's node.
  std::uint64_t value = 0;
};
using Formula = std::vector<FormulaTerm>;

// One dimension. Its node has one child, the element.
struct Array {
  // If there is neither a formula nor a function.
  std::uint64_t length = 0;
  Formula formula;
  std::optional<Function> derived;
  // How many elements are traced; empty for all.
  Formula live;

  [[nodiscard]] bool has_constant_length() const { return formula.empty() && !derived; }
};

struct Arm {
  NodeId node = kNone;
  std::vector<Integer> labels;
  bool is_default = false;
};

struct Union {
  enum class Kind : std::uint8_t { untagged, tagged, dynamic };
  Kind kind = Kind::untagged;
  NodeId tag = kNone;
  // In the order of their nodes.
  std::vector<Arm> arms;
};

// One part of a type's tree. The nodes are stored in preorder, so a subtree is a range.
struct Node {
  enum class Kind : std::uint8_t {
    // An integer, a float, an enum or an untraced pointer, maybe under another name.
    scalar,
    reference,
    // A value of a word type.
    word,
    opaque,
    // A sealed named type.
    embedded,
    structure,
    choice,
    array,
  };

  Kind kind = Kind::structure;
  // How a scalar or a reference is stored.
  Scalar scalar = Scalar::u8;
  // Absent for the target's order.
  std::optional<Endian> endian;
  std::optional<std::uint8_t> width;

  bool is_private : 1 = false;
  bool is_hot : 1 = false;
  // An opaque's alignment was written.
  bool has_own_alignment : 1 = false;
  // Its size depends on the shape.
  bool is_dynamic : 1 = false;
  // It ends in an array of derived length, so nothing can follow it.
  bool is_open_ended : 1 = false;
  bool holds_references : 1 = false;
  // It keeps a function's result or a stored offset, and has no accessors.
  bool is_hidden : 1 = false;
  bool is_shape : 1 = false;
  bool tags_union : 1 = false;
  bool tags_subtypes : 1 = false;
  bool counts_live : 1 = false;
  // A subtype uses it as a tag or a count, so only that subtype's accessors may write it.
  bool is_lent : 1 = false;

  NodeId parent = kNone;
  // One past its last descendant.
  NodeId end = 0;
  // Indexes the type's arrays or unions; for a hidden member, its functions, if it has one.
  std::uint32_t detail = kNone;
  // Indexes the type's functions.
  std::uint32_t tracer = kNone;
  // The hidden member that keeps this one's offset.
  NodeId offset_member = kNone;
  // For a scalar that is an enum.
  EnumId enumeration = kNone;

  // An unnamed node has a span but no text.
  Name name;
  std::string_view c_name;
  Doc doc;
  // What the accessors take and give.
  ValueType type;
  Bytes opaque_size = 0;
  // An opaque's, or the one that an inlined or unnamed struct asks for as a type.
  Bytes type_alignment = 1;
  Bytes raised_alignment = 1;
  std::optional<Bytes> pin;

  [[nodiscard]] bool is_leaf() const { return kind < Kind::structure; }
  [[nodiscard]] bool is_encoded() const {
    return kind == Kind::reference && scalar != Scalar::pointer;
  }
  [[nodiscard]] bool is_padding() const { return width && name.empty(); }
};

// One value that allocation needs.
struct ShapeValue {
  // A shape member, an array of derived length, or an embedded dynamic type.
  NodeId node = kNone;
  // The allocator's argument, unless a function is asked instead.
  std::string name;
  std::optional<Function> asked;
  bool is_private = false;
};

// A value of a word type is this arm when `(bits & mask) == tag`.
struct WordArm {
  Name name;
  std::string_view c_name;
  Doc doc;
  // Nothing for an arm without a payload.
  ValueType type;
  Scalar scalar = Scalar::u8;
  bool is_reference = false;
  std::uint64_t mask = 0;
  std::uint64_t tag = 0;
  // The payload is `(bits & ~mask) >> shift`.
  Bits shift = 0;
  Bits width = 0;
};

// One integer that is either a reference or an immediate.
struct Word {
  Bytes size = 0;
  // Its f64 arm is then every value below kFirstBoxedValue.
  bool is_nan_boxed = false;
  std::vector<WordArm> arms;
};
inline constexpr std::uint64_t kFirstBoxedValue = std::uint64_t{0xFFF9} << 48;

// How an abstract type tells its subtypes apart.
struct Family {
  NodeId tag = kNone;
  std::optional<Function> derived;
  // The subtypes whose `case` is a value of this tag.
  std::vector<TypeId> cases;
};

struct Type : Entity {
  // The root is a struct. With a base, the base's own nodes follow it, each moved up by one.
  std::vector<Node> nodes;
  std::vector<Array> arrays;
  std::vector<Union> unions;
  std::vector<Function> functions;
  // For each tag and live count, the unions and arrays that read it.
  std::map<NodeId, std::set<NodeId>> readers;
  // In the order of the allocator's arguments.
  std::vector<ShapeValue> shape;
  std::optional<Word> word;

  TypeId base = kNone;
  std::optional<Family> family;
  // The nearest base with a family, and this type's value of its tag.
  TypeId tagged_base = kNone;
  std::optional<Integer> case_value;

  Policy policy = Policy::compact;
  bool has_own_policy = false;
  std::optional<Endian> endian;
  std::string_view ctype;
  Doc implementation_doc;
  bool is_abstract = false;
  bool is_alias = false;
  bool base_is_private = false;
  // Node 1 is the whole type, an unnamed expression that is not a struct.
  bool is_single = false;
  // C knows it as another name for its one node's type.
  bool is_plain = false;
  // It, or a type in it, has a `@trace` function.
  bool has_tracer = false;
  // It, or a type in it, has a `case`, which allocation must store and `view` must check.
  bool needs_tags = false;
  // Somewhere it shares bytes with another arm of a union.
  bool is_punned = false;

  [[nodiscard]] const Node& root() const { return nodes[kRoot]; }
  [[nodiscard]] bool is_dynamic() const { return root().is_dynamic; }
  // Its one expression has accessors at the empty path, which leaves that path to no other.
  [[nodiscard]] bool has_unnamed_accessors() const {
    return is_single && nodes[1].kind != Node::Kind::choice;
  }
  // It is abstract, and a tag says which subtype an object of it is.
  [[nodiscard]] bool dispatches() const { return is_abstract && (family || tagged_base != kNone); }
  [[nodiscard]] const Array& array_at(NodeId node) const { return arrays[nodes[node].detail]; }
  [[nodiscard]] const Union& union_at(NodeId node) const { return unions[nodes[node].detail]; }
  [[nodiscard]] bool contains(NodeId outer, NodeId inner) const {
    return outer <= inner && inner < nodes[outer].end;
  }
  [[nodiscard]] bool is_inherited(NodeId node) const { return base != kNone && contains(1, node); }
  [[nodiscard]] bool is_union(NodeId node, Union::Kind kind) const {
    return nodes[node].kind == Node::Kind::choice && union_at(node).kind == kind;
  }
  // Its members are placed one by one among those around it.
  [[nodiscard]] bool is_dissolved(NodeId node) const {
    return nodes[node].kind == Node::Kind::structure ||
           (nodes[node].kind == Node::Kind::choice && !is_union(node, Union::Kind::dynamic));
  }
  // The root, an array's element and a dynamic union's arm are each laid out by themselves.
  [[nodiscard]] bool starts_region(NodeId node) const {
    return node == kRoot || !is_dissolved(nodes[node].parent);
  }

  [[nodiscard]] bool is_in_static_union(NodeId node) const {
    const auto is_static_union = [&](NodeId outer) {
      return nodes[outer].kind == Node::Kind::choice && is_dissolved(outer);
    };
    return find_ancestor(node, is_static_union) != kNone;
  }

  // Past all of an array's dimensions; any other node is its own.
  [[nodiscard]] NodeId element_of(NodeId node) const {
    while (nodes[node].kind == Node::Kind::array) {
      ++node;
    }
    return node;
  }

  // The innermost array element or union arm that holds the node, or is it; else the root.
  [[nodiscard]] NodeId compartment_of(NodeId node) const {
    while (node != kRoot && nodes[nodes[node].parent].kind == Node::Kind::structure) {
      node = nodes[node].parent;
    }
    return node;
  }

  // The innermost one that matches, or kNone.
  template <typename Predicate>
  [[nodiscard]] NodeId find_ancestor(NodeId node, const Predicate& matches) const {
    node = nodes[node].parent;
    while (node != kNone && !matches(node)) {
      node = nodes[node].parent;
    }
    return node;
  }

  template <typename Visit>
  void for_each_child(NodeId node, const Visit& visit) const {
    for (NodeId child = node + 1; child < nodes[node].end; child = nodes[child].end) {
      visit(child);
    }
  }

  // Visits what is placed as one piece within the subtree, which may be the node itself.
  template <typename Visit>
  void for_each_piece(NodeId node, const Visit& visit) const {
    for (NodeId at = node; at < nodes[node].end;) {
      if (is_dissolved(at)) {
        ++at;
      } else {
        visit(at);
        at = nodes[at].end;
      }
    }
  }

  // The names that lead to the node.
  [[nodiscard]] std::string path(NodeId node) const;
  // The arm of the parent union that this node is.
  [[nodiscard]] const Arm& arm_at(NodeId node) const;
};

}  // namespace sde
