#include "emit/allocation.hpp"

#include <algorithm>

#include "emit/families.hpp"
#include "emit/sizes.hpp"
#include "emit/spelling.hpp"
#include "emit/tracing.hpp"
#include "emit/values.hpp"

namespace sde::emit {
namespace {

std::vector<std::string> as_sizes(std::vector<std::string> names) {
  for (std::string& name : names) {
    name.insert(0, "size_t ");
  }
  return names;
}

void define_no_visitor(Text& out, const Type& type, GlobalNames& names) {
  out.put("#define ", names.claim(type.name.span, type.c_name, "_visit_refs"),
          "(ref, ...) SDE_NO_REFS(", type.c_name, ", ref, __VA_ARGS__)\n");
}

void define_visitor(Text& out, const Type& type, const Type& provider, GlobalNames& names) {
  if (!has_visitor(provider)) {
    define_no_visitor(out, type, names);
    return;
  }
  out.line("#define {}(ref, ...) sde_visit_{}(SDE_TO_MUTABLE({}_t, ref), __VA_ARGS__)",
           names.claim(type.name.span, type.c_name, "_visit_refs"), provider.c_name, type.c_name);
}

// With no shape and no tag, a type needs only what sde.h has.
void define_as_macros(Text& out, const Type& type, GlobalNames& names) {
  const std::string_view prefix = type.c_name;
  const auto name = [&](std::string_view verb) {
    return names.claim(type.name.span, prefix, verb);
  };
  out.put("#define ", name("_SIZE_FOR"), "() ((size_t)", prefix, "_SIZEOF)\n");
  out.put("#define ", name("_size_for"), "() ((size_t)", prefix, "_SIZEOF)\n");
  out.put("#define ", name("_init_at"), "(memory, size) SDE_INIT_AT(", prefix, ", memory, size)\n");
  out.put("#define ", name("_shape_at"), "(memory, size) SDE_SHAPE_AT(", prefix,
          ", memory, size)\n");
  out.put("#define ", name("_view"), "(memory, size) SDE_VIEW(", prefix, ", memory, size)\n");
  out.put("#define ", name("_new"), "(...) SDE_NEW(", prefix, ", (__VA_ARGS__))\n");
  out.put("#define ", name("_delete"), "(allocator, ref) SDE_DELETE(", prefix,
          ", allocator, ref)\n");
  out.put("#define ", name("_sizeof"), "(ref) SDE_SIZEOF(", prefix, ", ref)\n");
  define_visitor(out, type, type, names);
}

class AllocatorWriter {
 public:
  AllocatorWriter(const Headers& headers, const Frame& frame)
      : headers_(headers), frame_(frame), type_(frame.type), locals_(frame.context.names) {
    name_values();
  }

  void write() {
    Text& internal = headers_.internal;
    define_measure(internal);
    define_stamp(internal);
    define_store(internal);
    define_validate(internal);

    const bool is_private =
        type_.is_private || std::ranges::any_of(type_.shape, &ShapeValue::is_private);
    define_allocators(headers_.visible(is_private));
    define_object_functions(headers_.visible(type_.is_private), frame_, type_,
                            type_.c_name + "_ALIGNOF");
  }

 private:
  // No parameter may hide a function that is asked.
  void name_values() {
    for (const std::string_view internal : {"self", "end"}) {
      locals_.reserve(internal);
    }
    for (const ShapeValue& value : type_.shape) {
      if (value.asked) {
        locals_.reserve(value.asked->name.text);
      }
    }
    for (const ShapeValue& value : type_.shape) {
      if (!value.asked) {
        arguments_.push_back(locals_.take(value.name));
        values_.push_back(arguments_.back());
        parameters_.push_back(values_.back());
        continue;
      }
      const auto [known, is_new] = asked_.try_emplace(value.asked->name.text, *value.asked);
      values_.push_back(fmt::format("sde_answer_{}", known->first));
      parameters_.push_back(fmt::format("sde_answer{}", parameters_.size()));
    }
  }

  void define_measure(Text& out) {
    out.open("SDE_INLINE size_t sde_measure_{}({})", type_.c_name,
             parameters_.empty() ? "void" : join(as_sizes(parameters_)));
    write_measurement(out, frame_, parameters_);
    out.close();
    if (asked_.empty()) {
      out.line("#define SDE_MEASURE_{}({}) {}", type_.c_name, join(parameters_),
               constant_size(frame_, parameters_));
    }
  }

  // Sets the tags of the type's bases, and of the static subtypes that it embeds.
  void define_stamp(Text& out) {
    if (!type_.needs_tags) {
      return;
    }
    const Model& model = frame_.context.model;
    out.open("SDE_INLINE void sde_stamp_{}(void *self)", type_.c_name);
    out.line("(void)self;");
    for (const Type* subtype : cases_above(type_, model)) {
      const Frame base(subtype->tagged_base, frame_.context);
      if (const NodeId tag = base.type.family->tag; tag != kNone) {
        store_number(out, base, tag, "tag_" + base.type.c_name, literal(*subtype->case_value));
      }
    }
    for_each_embedded_subtype(out, [&](const Type& inner, const std::string& address) {
      out.line("sde_stamp_{}({});", inner.c_name, address);
    });
    out.close();
  }

  // A dynamic one is stored and validated with its shape.
  template <typename Write>
  void for_each_embedded_subtype(Text& out, const Write& write) {
    const Model& model = frame_.context.model;
    for (NodeId id = 1; id < type_.nodes.size(); ++id) {
      const Node& node = type_.nodes[id];
      if (node.kind == Node::Kind::embedded && !node.is_dynamic &&
          model.types[node.type.id].needs_tags) {
        const int depth = out.depth();
        enter(out, frame_, kRoot, id, Elements::all);
        write(model.types[node.type.id], frame_.address(id));
        out.close_to(depth);
      }
    }
  }

  static void store_number(Text& out, const Frame& frame, NodeId member, const std::string& label,
                           const std::string& number) {
    const std::string type = spell(frame.type.nodes[member].type, frame.context.model);
    out.line("const {0} sde_{1} = ({0}){2};", type, label, number);
    store(out, frame, member, "sde_" + label);
  }

  // In the order of addresses, since each offset is computed from what was stored before.
  void define_store(Text& out) {
    out.open("SDE_INLINE {0}_t *sde_store_{0}(void *self{1})", type_.c_name,
             after_comma(as_sizes(parameters_)));
    out.open("if (self == NULL)");
    out.line("return NULL;");
    out.close();
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
      const NodeId node = type_.shape[index].node;
      if (type_.nodes[node].is_shape) {
        store_number(out, frame_, node, fmt::format("value{}", node), parameters_[index]);
      } else if (type_.nodes[node].kind == Node::Kind::array) {
        out.line("(void){};", parameters_[index]);
      }
    }
    for (const NodeId member : frame_.layout.regions.front().tail) {
      const Node& node = type_.nodes[member];
      if (node.offset_member != kNone) {
        store_number(out, frame_, node.offset_member, fmt::format("value{}", node.offset_member),
                     computed_offset(frame_, member));
      }
      if (node.kind == Node::Kind::embedded) {
        out.line("sde_store_{}({}, {});", frame_.context.model.types[node.type.id].c_name,
                 frame_.address(member), join(values_of(type_, member, parameters_)));
      }
    }
    if (type_.needs_tags) {
      out.line("sde_stamp_{}(self);", type_.c_name);
    }
    out.line("return ({}_t *)self;", type_.c_name);
    out.close();
  }

  void define_validate(Text& out) {
    open_validation(out, frame_, frame_.layout.size);
    for (const Type* subtype : cases_above(type_, frame_.context.model)) {
      refuse_if(out,
                fmt::format("{} != {}", tag_of(frame_.context.model.types[subtype->tagged_base]),
                            literal(*subtype->case_value)));
    }
    write_validation(out, frame_);
    for_each_embedded_subtype(out, [&](const Type& inner, const std::string& address) {
      refuse_if(out, fmt::format("sde_validate_{0}({1}, {0}_SIZEOF) == 0", inner.c_name, address));
    });
    out.line("return sde_object_size(end, size);");
    out.close();
  }

  // Opens one of the allocators, and asks each function once.
  void open_allocator(Text& out, std::string_view heading, std::string_view verb,
                      std::vector<std::string> parameters) {
    for (const std::string& argument : as_sizes(arguments_)) {
      parameters.push_back(argument);
    }
    if (!asked_.empty()) {
      parameters.push_back("void *" + context_);
    }
    out.open("{}{}({})", heading, frame_.context.names.claim(type_.name.span, type_.c_name, verb),
             parameters.empty() ? "void" : join(parameters));
    for (const auto& [name, function] : asked_) {
      out.line("const size_t sde_answer_{0} = {0}({1});", name, context_);
    }
  }

  void define_allocators(Text& out) {
    for (const auto& [name, function] : asked_) {
      declare_function(out, function, "size_t", "void *", frame_.context);
    }
    context_ = locals_.take("context");
    const std::string memory = locals_.take("memory");
    const std::string capacity = locals_.take("capacity");
    const std::string allocator = locals_.take("allocator");
    const std::string size = fmt::format("sde_measure_{}({})", type_.c_name, join(values_));
    const auto finish = [&](std::string_view verb, const std::string& source) {
      out.line("return sde_store_{0}(sde{1}({2}, {3}, {0}_ALIGNOF){4});", type_.c_name, verb,
               source, size, after_comma(values_));
      out.close();
    };

    if (asked_.empty()) {
      out.line("#define {0}({1}) SDE_MEASURE_{2}({1})",
               frame_.context.names.claim(type_.name.span, type_.c_name, "_SIZE_FOR"),
               join(arguments_), type_.c_name);
    }
    open_allocator(out, "SDE_INLINE size_t ", "_size_for", {});
    out.line("return {};", size);
    out.close();
    for (const std::string_view verb : {"_init_at", "_shape_at"}) {
      open_allocator(out, fmt::format("SDE_INLINE {}_t *", type_.c_name), verb,
                     {"void *" + memory, "size_t " + capacity});
      finish(verb, fmt::format("{}, {}", memory, capacity));
    }
    open_allocator(out, fmt::format("SDE_ALWAYS_INLINE {}_t *", type_.c_name), "_new",
                   {"sde_allocator " + allocator});
    finish("_new", allocator);
  }

  const Headers& headers_;
  const Frame& frame_;
  const Type& type_;
  LocalNames locals_;
  std::map<std::string_view, Function> asked_;
  std::string context_;
  // What the caller passes.
  std::vector<std::string> arguments_;
  // Each shape value as the allocators know it, and as the internal functions do.
  std::vector<std::string> values_;
  std::vector<std::string> parameters_;
};

}  // namespace

std::string size_of_object(const Type& type) {
  return type.is_dynamic() || type.family ? fmt::format("sde_sizeof_{}(self)", type.c_name)
                                          : type.c_name + "_SIZEOF";
}

bool has_visitor(const Type& type) {
  return type.family || type.root().holds_references;
}

void open_validation(Text& out, const Frame& frame, Bytes fixed_size) {
  out.open("SDE_INLINE size_t sde_validate_{}(const void *self, size_t size)", frame.type.c_name);
  refuse_if(out, fmt::format("!sde_has_room(self, size, {}, {}_ALIGNOF)",
                             std::max<Bytes>(fixed_size, 1), frame.type.c_name));
}

void define_object_functions(Text& out, const Frame& frame, const Type& provider,
                             const std::string& alignment) {
  const Type& type = frame.type;
  GlobalNames& names = frame.context.names;
  const auto claim = [&](std::string_view verb) {
    return std::string(names.claim(type.name.span, type.c_name, verb));
  };
  const std::string size_of = claim("_sizeof");
  out.open("SDE_INLINE size_t {}(const {}_t *self)", size_of, type.c_name);
  out.line("(void)self;");
  out.line("return {};", size_of_object(provider));
  out.close();
  out.line("#define {0}(ref) {0}(SDE_CONST({1}, ref, \"{2}\"))", size_of, type.c_name,
           frame.context.model.qualified(type));

  const std::string release = claim("_delete");
  out.open("SDE_ALWAYS_INLINE void {}(sde_allocator allocator, {}_t *self)", release, type.c_name);
  out.open("if (self != NULL)");
  out.line("sde_delete(allocator, self, {}, {});", size_of_object(provider), alignment);
  out.close();
  out.close();
  out.line("#define {0}(allocator, ref) {0}(allocator, SDE_TO_MUTABLE({1}_t, ref))", release,
           type.c_name);

  // A base's check would pass the objects of this type's siblings too.
  if (&provider == &type) {
    const std::string view = claim("_view");
    out.open("SDE_INLINE void *{}(const void *memory, size_t size)", view);
    out.line("SDE_FORGET_TYPES();");
    out.line("return sde_validate_{}(memory, size) != 0 ? sde_bytes(memory) : NULL;", type.c_name);
    out.close();
    out.line("#define {0}(memory, size) SDE_LIKE(memory, {0}(memory, size), {1}_t)", view,
             type.c_name);
  }
  define_visitor(out, type, provider, names);
}

void define_allocation(const Headers& headers, const Frame& frame) {
  const Type& type = frame.type;
  if (type.shape.empty() && !type.needs_tags) {
    define_as_macros(headers.visible(type.is_private), type, frame.context.names);
  } else {
    AllocatorWriter(headers, frame).write();
  }
}

}  // namespace sde::emit
