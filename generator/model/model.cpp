#include "model/model.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/infix.hpp"

namespace sde {
namespace {

std::string describe_reference(const Model& model, ValueType pointer) {
  pointer.pointers.clear();
  return fmt::format("ref<{}>", model.describe(pointer));
}

}  // namespace

std::string Type::path(NodeId node) const {
  std::string result = node == kRoot ? "" : path(nodes[node].parent);
  if (!nodes[node].name.empty()) {
    result += result.empty() ? "" : ".";
    result += nodes[node].name.text;
  }
  return result;
}

const Arm& Type::arm_at(NodeId node) const {
  return *std::ranges::lower_bound(union_at(nodes[node].parent).arms, node, {}, &Arm::node);
}

std::string Model::qualified(const Entity& entity) const {
  std::string result(modules[entity.module].name.text);
  result += '.';
  result += entity.name.text;
  return result;
}

std::string Model::describe(const ValueType& type) const {
  std::string text;
  switch (type.kind) {
    case ValueType::Kind::nothing:
      text = "void";
      break;
    case ValueType::Kind::scalar:
      text = info(type.scalar).name;
      break;
    case ValueType::Kind::enumeration:
      text = qualified(enumerations[type.id]);
      break;
    case ValueType::Kind::named:
      text = qualified(types[type.id]);
      break;
  }
  for (const char pointer : type.pointers) {
    text = fmt::format("ptr<{}{}>", pointer == 'c' ? "const " : "", text);
  }
  return text;
}

std::string Model::describe(const Type& type, NodeId node) const {
  std::string dimensions;
  for (; type.nodes[node].kind == Node::Kind::array; ++node) {
    dimensions += fmt::format("[{}]", describe_length(type, type.array_at(node)));
  }
  const Node& element = type.nodes[node];
  switch (element.kind) {
    case Node::Kind::reference:
      return describe_reference(*this, element.type) + dimensions;
    case Node::Kind::opaque:
      return fmt::format(
          "opaque({}{}){}", element.opaque_size,
          element.has_own_alignment ? fmt::format(", {}", element.type_alignment) : "", dimensions);
    case Node::Kind::word:
      return type.word->is_nan_boxed ? "union nanbox" : "union word";
    case Node::Kind::structure:
      return "struct" + dimensions;
    case Node::Kind::choice:
      return "union" + dimensions;
    default:
      return describe(element.type) + dimensions;
  }
}

std::string Model::describe(const WordArm& arm) const {
  return arm.is_reference ? describe_reference(*this, arm.type) : describe(arm.type);
}

std::string describe_member(const Type& type, NodeId member) {
  const Node& node = type.nodes[member];
  if (!node.is_hidden) {
    return type.path(member);
  }
  if (node.detail != kNone) {
    return fmt::format("<{}>", type.functions[node.detail].name.text);
  }
  const auto owner = std::ranges::find(type.nodes, member, &Node::offset_member);
  return fmt::format("<offset of {}>", type.path(static_cast<NodeId>(owner - type.nodes.begin())));
}

std::string describe_length(const Type& type, const Array& array) {
  if (array.derived) {
    return fmt::format("derived {}", array.derived->name.text);
  }
  if (array.formula.empty()) {
    return std::to_string(array.length);
  }
  const auto operand = [&](const FormulaTerm& term) {
    return term.kind == FormulaTerm::Kind::constant
               ? std::to_string(term.value)
               : describe_member(type, static_cast<NodeId>(term.value));
  };
  return to_infix(array.formula, operand, "", false);
}

}  // namespace sde
