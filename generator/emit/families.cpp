#include "emit/families.hpp"

#include <algorithm>
#include <functional>

#include "emit/allocation.hpp"
#include "emit/formulas.hpp"
#include "emit/setters.hpp"
#include "emit/spelling.hpp"
#include "emit/values.hpp"

namespace sde::emit {
namespace {

bool descends_from(TypeId type, TypeId ancestor, const Model& model) {
  while (type != kNone && type != ancestor) {
    type = model.types[type].base;
  }
  return type == ancestor;
}

// That `self`, which is known to be an `ancestor`, is of the frame's type.
std::string membership_test(const Frame& frame, TypeId ancestor) {
  const Model& model = frame.context.model;
  const auto test = [&](const Type& subtype) {
    return fmt::format("{} == {}", tag_of(model.types[subtype.tagged_base]),
                       literal(*subtype.case_value));
  };
  std::vector<std::string> tests{"self != NULL"};
  for (const Type* subtype : cases_above(frame.type, model)) {
    if (descends_from(subtype->base, ancestor, model)) {
      tests.push_back(test(*subtype));
    }
  }
  if (!frame.type.case_value) {
    std::vector<std::string> choices;
    for (const TypeId subtype : model.types[frame.type.tagged_base].family->cases) {
      if (descends_from(subtype, frame.id, model)) {
        choices.push_back(test(model.types[subtype]));
      }
    }
    tests.push_back(choices.empty() ? "false" : fmt::format("({})", join(choices, " || ")));
  }
  return join(tests, " && ");
}

// A member that says what the object is, or that a subtype relies on, is not the base's to copy.
void define_copy(Text& out, const Frame& frame) {
  const Type& type = frame.type;
  std::vector<NodeId> pieces;
  type.for_each_piece(kRoot, [&](NodeId piece) {
    const Node& node = type.nodes[piece];
    if (!node.is_shape && !node.tags_subtypes && !node.is_lent) {
      pieces.push_back(piece);
    }
  });
  const std::string name(frame.context.names.claim(type.name.span, type.c_name, "_copy_to"));
  out.open("SDE_INLINE void {0}({1}_t *to, const {1}_t *from)", name, type.c_name);
  out.open("if (to == from)");
  out.line("return;");
  out.close();
  if (frame.context.has_barrier() && type.root().holds_references) {
    announce_assignment(out, frame, "to", "to", "from", "");
  }
  const OwnedBytes owned = bytes_owned_by(frame, pieces);
  for (const auto& [offset, size] : owned.ranges) {
    out.line("sde_copy(sde_bytes(to) + {0}, sde_bytes(from) + {0}, {1});", offset, size);
  }
  for (const auto& [offset, mask] : owned.masks) {
    out.line("sde_copy_bits(sde_bytes(to) + {0}, sde_bytes(from) + {0}, {1:#04x});", offset, mask);
  }
  out.close();
  out.line("#define {0}(to, from) {0}(SDE_TO_MUTABLE({1}_t, to), SDE_TO_CONST({1}_t, from))", name,
           type.c_name);
}

// Copying an arm without its tag, or elements without their count, would make a wrong object.
bool can_be_copied(const Type& type) {
  return !type.has_tracer && std::ranges::none_of(type.nodes, [](const Node& node) {
    return (node.tags_union || node.counts_live) &&
           (node.is_lent || node.is_shape || node.tags_subtypes);
  });
}

void write_switch(Text& out, const Frame& frame,
                  const std::function<std::string(const Type&)>& result, std::string_view otherwise,
                  bool must_match) {
  const Model& model = frame.context.model;
  out.open("switch ({})", tag_of(frame.type));
  for (const TypeId id : frame.type.family->cases) {
    out.line("case {}: return {};", literal(*model.types[id].case_value), result(model.types[id]));
  }
  out.line("default: break;");
  out.close();
  if (must_match) {
    out.line("SDE_CHECK(false, \"{}: the tag is that of no subtype\");",
             model.qualified(frame.type));
  }
  out.line("return {};", otherwise);
  out.close();
}

// Of the frame's type, and of its subtypes among the family's.
Bytes greatest_alignment(const Type& base, const Frame& frame) {
  const Model& model = frame.context.model;
  Bytes alignment = frame.layout.alignment;
  for (const TypeId id : base.family->cases) {
    if (descends_from(id, frame.id, model)) {
      const Type& subtype = model.types[id];
      alignment = std::max({alignment, frame.context.layouts[id].alignment,
                            subtype.family ? greatest_alignment(subtype, frame) : 1});
    }
  }
  return alignment;
}

std::string alignment_of_object(const Type& type) {
  return type.family ? fmt::format("sde_alignof_{}(self)", type.c_name) : type.c_name + "_ALIGNOF";
}

}  // namespace

std::vector<const Type*> cases_above(const Type& type, const Model& model) {
  std::vector<const Type*> cases;
  for (const Type* at = &type; at->tagged_base != kNone; at = &model.types[at->tagged_base]) {
    if (at->case_value) {
      cases.insert(cases.begin(), at);
    }
  }
  return cases;
}

std::string tag_of(const Type& base) {
  return fmt::format("sde_tag_{}(self)", base.c_name);
}

void define_tag_reader(Text& out, const Frame& frame) {
  const Family& family = *frame.type.family;
  const std::string name = "sde_tag_" + frame.type.c_name;
  if (family.derived) {
    define_call(out, name, *family.derived, frame);
    return;
  }
  const Scalar scalar = frame.type.nodes[family.tag].scalar;
  out.open("SDE_INLINE {} {}(const void *self)",
           scalar == Scalar::boolean ? "unsigned" : info(scalar).c_name, name);
  out.line("return {};", load_tag(frame, family.tag));
  out.close();
}

void define_casts(const Headers& headers, const Frame& frame) {
  const Type& type = frame.type;
  const Model& model = frame.context.model;
  GlobalNames& names = frame.context.names;
  bool is_private = type.is_private;
  for (const Type* below = &type; below->base != kNone; below = &model.types[below->base]) {
    const Type& base = model.types[below->base];
    is_private = is_private || below->base_is_private;
    Text& out = headers.visible(is_private);
    out.line("#define {}(ref) SDE_LIKE(ref, sde_bytes(SDE_TO_CONST({}_t, ref)), {}_t)",
             names.claim(type.name.span, type.c_name, "_as_", base.c_stem), type.c_name,
             base.c_name);
    if (base.dispatches()) {
      const std::string name(names.claim(type.name.span, type.c_name, "_from_", base.c_stem));
      out.open("SDE_INLINE void *{}(const {}_t *self)", name, base.c_name);
      out.line("return {} ? sde_bytes(self) : NULL;", membership_test(frame, below->base));
      out.close();
      out.line("#define {0}(ref) SDE_LIKE(ref, {0}(SDE_TO_CONST({1}_t, ref)), {2}_t)", name,
               base.c_name, type.c_name);
    }
  }
  if (type.is_abstract && can_be_copied(type)) {
    define_copy(headers.visible(type.is_private), frame);
  }
}

void define_dispatch(Text& internal, const Frame& frame) {
  const std::string& name = frame.type.c_name;
  internal.blank();
  internal.line("// What {} does for each subtype", frame.context.model.qualified(frame.type));
  internal.open("SDE_INLINE size_t sde_sizeof_{}(const void *self)", name);
  write_switch(internal, frame, size_of_object, "0", true);
  internal.open("SDE_INLINE size_t sde_alignof_{}(const void *self)", name);
  write_switch(internal, frame, alignment_of_object, "1", true);

  open_validation(internal, frame, frame.layout.regions.front().fixed_size);
  const auto validate = [](const Type& type) {
    return fmt::format("sde_validate_{}(self, size)", type.c_name);
  };
  write_switch(internal, frame, validate, "0", false);

  internal.open(
      "SDE_ALWAYS_INLINE bool sde_visit_{}(void *self, sde_visitor visit, void *context, "
      "sde_cursor *cursor)",
      name);
  constexpr std::string_view kNothing = "sde_visit_nothing(self, visit, context, cursor)";
  const auto visit = [&](const Type& type) {
    return has_visitor(type)
               ? fmt::format("sde_visit_{}(self, visit, context, cursor)", type.c_name)
               : std::string(kNothing);
  };
  write_switch(internal, frame, visit, kNothing, true);
}

void define_dispatching_accessors(Text& out, const Frame& frame) {
  const Type& provider =
      frame.type.family ? frame.type : frame.context.model.types[frame.type.tagged_base];
  out.line("#define {} {}",
           frame.context.names.claim(frame.type.name.span, frame.type.c_name, "_MAX_ALIGNOF"),
           greatest_alignment(provider, frame));
  define_object_functions(out, frame, provider, alignment_of_object(provider));
}

}  // namespace sde::emit
