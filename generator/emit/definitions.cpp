#include "emit/definitions.hpp"

#include <algorithm>
#include <unordered_set>

#include "emit/c_struct.hpp"
#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

// The named type that a plain type's typedef mentions.
TypeId renamed_by(const Type& type) {
  const bool mentions =
      type.is_plain && type.ctype.empty() && type.nodes[1].type.kind == ValueType::Kind::named;
  return mentions ? type.nodes[1].type.id : kNone;
}

std::string definition_of(const Type& type, bool closes_cycle, const Model& model) {
  if (!type.ctype.empty()) {
    const bool wraps_name = type.ctype.find_first_of("([") != std::string_view::npos;
    return wraps_name ? fmt::format("SDE_TYPEOF({})", type.ctype) : std::string(type.ctype);
  }
  if (!type.is_plain) {
    return fmt::format("struct {}_t", type.c_name);
  }
  return closes_cycle ? "void *" : spell(type.nodes[1].type, model);
}

void write_table(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  for (const NodeId piece : pieces_by_address(type, frame.layout, kRoot)) {
    const Placement& place = frame.layout.placements[piece];
    const Node& node = type.nodes[piece];
    constexpr std::size_t kLongest = 80;
    const std::string member =
        declare(frame.context.model.describe(type, piece).substr(0, kLongest),
                describe_member(type, piece));
    out.line("// {:>6}  {}{}",
             place.has_constant_offset ? std::to_string(place.byte_offset()) : "then", member,
             node.width ? fmt::format(" : {}, from bit {}", *node.width, place.offset % 8) : "");
  }
}

}  // namespace

void declare_types(Text& out, const std::vector<TypeId>& types, Context& context) {
  const Model& model = context.model;
  std::unordered_set<TypeId> undeclared(types.begin(), types.end());
  std::vector<TypeId> chain;
  for (const TypeId first : types) {
    // A typedef mentions at most one other. C cannot spell a cycle of pointers, so `void *` ends
    // it.
    TypeId next = first;
    for (; undeclared.erase(next) != 0; next = renamed_by(model.types[next])) {
      chain.push_back(next);
    }
    const auto cycle = std::ranges::find(chain, next);
    const auto breaker = std::find_if(cycle, chain.end(), [&](TypeId id) {
      return !model.types[id].nodes[1].type.pointers.empty();
    });
    const TypeId broken = breaker == chain.end() ? kNone : *breaker;
    if (broken != kNone) {
      std::rotate(cycle, breaker + 1, chain.end());
    }
    for (; !chain.empty(); chain.pop_back()) {
      const Type& type = model.types[chain.back()];
      const std::string definition = definition_of(type, chain.back() == broken, model);
      out.put("typedef ",
              declare(definition, context.names.claim(type.name.span, type.c_name, "_t")), ";\n");
    }
  }
  out.blank();
}

std::vector<std::string> define_type(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  const Model& model = frame.context.model;
  GlobalNames& names = frame.context.names;
  const std::string size = std::to_string(frame.layout.size);
  out.blank();
  out.put("// ", model.modules[type.module].name.text, ".", type.name.text, ": ", size,
          frame.layout.size == 1 ? " byte" : " bytes",
          type.is_dynamic() ? " and a dynamic part" : "", ", ", name_of(type.policy), " layout\n");
  const bool has_struct =
      !type.is_plain && type.ctype.empty() && !type.is_dynamic() && !type.is_abstract;
  const auto is_hard_to_show = [&](const Node& node) {
    return node.width || node.endian || node.kind == Node::Kind::choice;
  };
  if (!type.is_plain && (!has_struct || type.policy == Policy::packed ||
                         std::ranges::any_of(type.nodes, is_hard_to_show))) {
    write_table(out, frame);
  }
  out.doc(type.doc);
  out.doc(type.implementation_doc);
  std::vector<std::string> members =
      has_struct ? define_struct(out, frame) : std::vector<std::string>();
  if (!type.is_dynamic()) {
    out.put("#define ", names.claim(type.name.span, type.c_name, "_SIZEOF"), " ", size, "\n");
  }
  out.put("#define ", names.claim(type.name.span, type.c_name, "_ALIGNOF"), " ",
          std::to_string(frame.layout.alignment), "\n");
  if (has_struct || !type.ctype.empty()) {
    out.put("SDE_REQUIRE_LAYOUT(", type.c_name, ");\n");
  }
  return members;
}

}  // namespace sde::emit
