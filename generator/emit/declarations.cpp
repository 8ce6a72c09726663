#include "emit/declarations.hpp"

#include "emit/spelling.hpp"

namespace sde::emit {
namespace {

// A macro, since a C enumerator is an int, and a `static const` is no constant in C.
void define_constant(Text& out, const Constant& constant, Context& context) {
  out.doc(constant.doc);
  out.put("#define ", context.names.claim(constant.name.span, constant.c_name), " ",
          literal(constant.value), "\n");
}

void define_service(Text& out, const Service& service, Context& context) {
  const std::string_view function = service.function.name.text;
  const std::string result = spell(service.result, context.model);
  LocalNames locals(context.names);
  locals.reserve(function);
  std::vector<std::string> types;
  std::vector<std::string> names;
  std::vector<std::string> parameters;
  for (const Parameter& parameter : service.parameters) {
    types.push_back(spell(parameter.type, context.model));
    names.push_back(locals.take(parameter.name.empty() ? fmt::format("argument{}", names.size() + 1)
                                                       : std::string(parameter.name)));
    parameters.push_back(declare(types.back(), names.back()));
  }
  out.blank();
  out.doc(service.doc);
  out.doc(service.implementation_doc);
  declare_function(out, service.function, result, types.empty() ? "void" : join(types), context);
  if (function == service.c_name) {
    return;
  }
  out.open("SDE_INLINE {}({})",
           declare(result, context.names.claim(service.name.span, service.c_name)),
           parameters.empty() ? "void" : join(parameters));
  out.line("{}{}({});", result == "void" ? "" : "return ", function, join(names));
  out.close();
}

void define_encoding(Text& out, Context& context) {
  const References& references = context.model.references;
  const std::string_view stored = references.encode ? info(references.storage).c_name : "uintptr_t";
  out.line("typedef {} sde_stored;", stored);
  if (references.encode) {
    declare_function(out, *references.encode, stored, "void *", context);
    declare_function(out, *references.decode, "void *", stored, context);
  }
  out.open("SDE_ALWAYS_INLINE sde_stored sde_encode(void *sde_object)");
  out.line("const sde_stored sde_bits = {}(sde_object);",
           references.encode ? references.encode->name.text : "(sde_stored)");
  out.line(
      "SDE_CHECK((sde_bits == 0) == (sde_object == NULL), \"encode must give 0 for NULL alone\");");
  out.line("return sde_bits;");
  out.close();
  out.open("SDE_ALWAYS_INLINE void *sde_decode(sde_stored sde_bits)");
  out.line("void *const sde_object = {}(sde_bits);",
           references.decode ? references.decode->name.text : "(void *)");
  out.line("SDE_CHECK(sde_bits != 0 || sde_object == NULL, \"decode must give NULL for 0\");");
  out.line("return sde_object;");
  out.close();
}

}  // namespace

void define_constants(const Module& module, Text& open, Text& hidden, Context& context) {
  const Model& model = context.model;
  for (const ConstantId id : module.constants) {
    define_constant(model.constants[id].is_private ? hidden : open, model.constants[id], context);
  }
  for (const EnumId id : module.enumerations) {
    const Enumeration& enumeration = model.enumerations[id];
    Text& out = context.plan.exposed_enumerations[id] ? open : hidden;
    out.blank();
    out.doc(enumeration.doc);
    out.line("typedef {} {};", info(enumeration.underlying).c_name,
             context.names.claim(enumeration.name.span, enumeration.c_name, "_t"));
    for (const ConstantId enumerator : enumeration.enumerators) {
      define_constant(enumeration.is_private ? hidden : open, model.constants[enumerator], context);
    }
  }
  open.blank();
  hidden.blank();
}

void define_services(const Module& module, Text& out, Context& context) {
  for (const ServiceId id : module.services) {
    define_service(out, context.model.services[id], context);
  }
}

void define_reference_functions(Text& out, Context& context) {
  define_encoding(out, context);
  out.put(R"(
// The slot of a `ref` member at an address.
SDE_ALWAYS_INLINE sde_slot sde_ref_slot(void *address) {
  return sde_word_slot(address, sizeof(sde_stored), 0, 0);
}

// The object that a slot refers to, or NULL.
SDE_ALWAYS_INLINE void *sde_slot_get(sde_slot slot) {
  return sde_decode((sde_stored)((sde_slot_bits(slot) & ~slot.tag_mask) >> slot.shift));
}

// For a collector that has moved the object. It keeps a word's tag, and calls no barrier.
SDE_ALWAYS_INLINE void sde_slot_set(sde_slot slot, void *value) {
  const uint64_t tag = sde_slot_bits(slot) & slot.tag_mask;
  sde_slot_set_bits(slot, (uint64_t)sde_encode(value) << slot.shift | tag);
}
)");
  if (const std::optional<Function>& barrier = context.model.references.barrier) {
    out.blank();
    declare_function(out, *barrier, "void", "void *, sde_slot, void *", context);
    out.open(
        "SDE_ALWAYS_INLINE void sde_barrier(void *sde_owner, sde_slot sde_place, void *sde_value)");
    out.line("{}(sde_owner, sde_place, sde_value);", barrier->name.text);
    out.close();
  }
}

}  // namespace sde::emit
