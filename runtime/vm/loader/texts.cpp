// The call sites for string concatenation, and for a record's toString, hashCode and equals.
#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "loader/call_sites.hpp"

namespace vm {
namespace {

constexpr Text kBuilder = "java/lang/StringBuilder";
constexpr Text kString = "Ljava/lang/String;";
constexpr u32 kCharactersForValue = 12;
constexpr u32 kMostFirstCapacity = 1024;

// The marks in a recipe.
constexpr char kArgument = '\1';
constexpr char kConstant = '\2';

void start_text(ClassWriter& writer, usize characters, u32 values) {
  writer.use_class(Jvm::new_object, kBuilder);
  writer.op(Jvm::dup);
  writer.op(Jvm::sipush, static_cast<u32>(std::min<usize>(characters + kCharactersForValue * values,
                                                          kMostFirstCapacity)));
  writer.use_member(Jvm::invokespecial, {Tag::method, kBuilder, "<init>", "(I)V"});
}

void append(ClassWriter& writer, Text type) {
  if (type == "B" || type == "S") {
    type = "I";
  } else if (is_reference(type) && type != kString) {
    type = kObject;
  }
  const Text descriptor = ClassWriter::join({"(", type, ")L", kBuilder, ";"});
  writer.use_member(Jvm::invokevirtual, {Tag::method, kBuilder, "append", descriptor});
}

void append_literal(ClassWriter& writer, Text text) {
  if (text.size() == 1) {
    writer.op(Jvm::sipush, static_cast<u8>(text[0]));
    append(writer, "C");
  } else if (!text.empty()) {
    writer.push_string(text);
    append(writer, kString);
  }
}

void end_text(ClassWriter& writer) {
  writer.use_member(Jvm::invokevirtual,
                    {Tag::method, kBuilder, "toString", "()Ljava/lang/String;"});
  writer.leave(kString);
}

// Takes the text before the first of some marks, and leaves the rest.
Text take_until(Text& text, Text marks) {
  const Text taken = prefix(text, std::min(text.find_first_of(marks), text.size()));
  text = after(text, taken.size());
  return taken;
}

Text simple_name(Class type) {
  if (const Symbol inner = {classes_class_get_inner_name(type.record())}) {
    return inner.text();
  }
  return after(type.name().text(), type.name().text().rfind('/') + 1);
}

void write_to_string(ClassWriter& writer, Class record, Text names,
                     std::span<const MemberName> fields) {
  start_text(writer, names.size() + simple_name(record).size(), static_cast<u32>(fields.size()));
  Text lead = ClassWriter::join({simple_name(record), "["});
  for (const MemberName& field : fields) {
    append_literal(writer, ClassWriter::join({lead, take_until(names, ";"), "="}));
    names = after(names, names.empty() ? 0 : 1);
    lead = ", ";
    writer.load(kObject, 0);
    writer.use_member(Jvm::getfield, field);
    append(writer, field.descriptor);
  }
  append_literal(writer, ClassWriter::join({fields.empty() ? lead : "", "]"}));
  end_text(writer);
}

void write_hash_code(ClassWriter& writer, std::span<const MemberName> fields) {
  writer.op(Jvm::iconst_0);
  for (const MemberName& field : fields) {
    writer.op(Jvm::sipush, 31);
    writer.op(Jvm::imul);
    writer.load(kObject, 0);
    writer.use_member(Jvm::getfield, field);
    const Box* box = box_for(field.descriptor);
    const Text descriptor =
        ClassWriter::join({"(", box != nullptr ? field.descriptor : kObject, ")I"});
    writer.use_member(
        Jvm::invokestatic,
        {Tag::method, box != nullptr ? box->owner : "java/util/Objects", "hashCode", descriptor});
    writer.op(Jvm::iadd);
  }
  writer.leave("I");
}

void write_equals(ClassWriter& writer, Text record, std::span<const MemberName> fields) {
  writer.load(kObject, 1);
  writer.use_class(Jvm::instance_of, record);
  writer.branch_to_label(Jvm::ifeq);
  for (const MemberName& field : fields) {
    writer.load(kObject, 0);
    writer.use_member(Jvm::getfield, field);
    writer.load(kObject, 1);
    writer.use_class(Jvm::checkcast, record);
    writer.use_member(Jvm::getfield, field);
    if (const Box* box = box_for(field.descriptor)) {
      const Text descriptor = ClassWriter::join({"(", field.descriptor, field.descriptor, ")I"});
      writer.use_member(Jvm::invokestatic, {Tag::method, box->owner, "compare", descriptor});
      writer.branch_to_label(Jvm::ifne);
    } else {
      writer.use_member(Jvm::invokestatic, {Tag::method, "java/util/Objects", "equals",
                                            "(Ljava/lang/Object;Ljava/lang/Object;)Z"});
      writer.branch_to_label(Jvm::ifeq);
    }
  }
  writer.op(Jvm::iconst_1);
  writer.leave("Z");
  writer.place_label();
  writer.op(Jvm::iconst_0);
  writer.leave("Z");
}

}  // namespace

Method link_concatenation(CallSite& site, bool has_recipe) {
  Parameters arguments(site.named.descriptor);
  Text recipe = has_recipe ? site.take_string() : "";
  ClassWriter writer(site.host, "Concatenation");
  writer.start_method(kStatic, "make", site.named.descriptor);
  start_text(writer, recipe.size(), arguments.count());
  u32 local = 0;
  while (!has_failed() && (has_recipe ? !recipe.empty() : arguments != Parameters::End{})) {
    const char mark = has_recipe ? recipe[0] : kArgument;
    if (mark != kArgument && mark != kConstant) {
      append_literal(writer, take_until(recipe, "\1\2"));
      continue;
    }
    recipe = after(recipe, has_recipe ? 1 : 0);
    if (mark == kConstant) {
      append_literal(writer, site.take_string());
    } else if (site.require(arguments != Parameters::End{})) {
      writer.load(*arguments, local);
      append(writer, *arguments);
      local += slots_of(*arguments);
      ++arguments;
    }
  }
  site.require(arguments == Parameters::End{});
  end_text(writer);
  writer.end_method();
  return writer.finish(site.named.descriptor);
}

Method link_record_method(CallSite& site) {
  const Text record = site.take_class();
  const Text names = site.take_string();
  Buffer<MemberName> fields;
  while (!site.arguments.rest().empty() && !has_failed()) {
    u32 kind = 0;
    fields.push(site.take_handle(kind));
    site.require(kind == kGetField);
  }
  const Text method = site.named.name;
  if (!site.require(method == "toString" || method == "hashCode" || method == "equals")) {
    return {};
  }
  ClassWriter writer(site.host, "Record");
  writer.start_method(kStatic, "make", site.named.descriptor);
  if (method == "toString") {
    write_to_string(writer, site.host, names, fields);
  } else if (method == "hashCode") {
    write_hash_code(writer, fields);
  } else {
    write_equals(writer, record, fields);
  }
  writer.end_method();
  return writer.finish(site.named.descriptor);
}

}  // namespace vm
