#include "loader/call_sites.hpp"

#include "core/descriptors.hpp"
#include "core/errors.hpp"

namespace vm {
namespace {

constexpr Box kBoxes[] = {
    {'Z', "java/lang/Boolean", "booleanValue"}, {'B', "java/lang/Byte", "byteValue"},
    {'C', "java/lang/Character", "charValue"},  {'S', "java/lang/Short", "shortValue"},
    {'I', "java/lang/Integer", "intValue"},     {'J', "java/lang/Long", "longValue"},
    {'F', "java/lang/Float", "floatValue"},     {'D', "java/lang/Double", "doubleValue"},
};

Reader find_bootstrap(Source& source, u32 wanted) {
  const ClassFile& file = source.file;
  if (source.bootstraps == nullptr) {
    Reader reader(file.attribute(file.attributes, "BootstrapMethods"));
    const u32 count = reader.half();
    source.bootstraps = allocate<u32>(count);
    for (u32 index = 0; index < count && source.bootstraps != nullptr; ++index) {
      source.bootstraps[index] = static_cast<u32>(reader.rest().data() - file.bytes.data());
      reader.half();
      reader.take(2 * reader.half());
    }
  }
  return source.bootstraps != nullptr ? Reader(file.bytes.subspan(source.bootstraps[wanted]))
                                      : Reader();
}

}  // namespace

bool CallSite::require(bool holds) const {
  return holds ? !has_failed()
               : fail(Trap::noBootstrap, "the call site % in % has wrong arguments",
                      {named.name, host});
}

u32 CallSite::take(Tag wanted) {
  const u32 index = arguments.half();
  return require(file.tag(index) == wanted) ? index : 0;
}

Text CallSite::take_string() {
  return file.utf8(file.entry(take(Tag::string), Tag::string).half());
}

Text CallSite::take_method_type() {
  return file.utf8(file.entry(take(Tag::method_type), Tag::method_type).half());
}

Text CallSite::take_class() {
  return file.class_name(take(Tag::type));
}

u32 CallSite::take_int() {
  return file.entry(take(Tag::integer), Tag::integer).word();
}

MemberName CallSite::take_handle(u32& kind) {
  Reader handle = file.entry(take(Tag::handle), Tag::handle);
  kind = handle.byte();
  return file.member(handle.half());
}

const Box* box_for(Text primitive) {
  const auto* found = std::ranges::find(kBoxes, primitive[0], &Box::letter);
  return found != std::end(kBoxes) ? found : nullptr;
}

const Box* box_named(Text descriptor) {
  const auto* found = std::ranges::find(kBoxes, class_name_of(descriptor), &Box::owner);
  return found != std::end(kBoxes) ? found : nullptr;
}

Method link_call_site(Class host, u32 constant) {
  const ScratchScope scope;
  Source& source = *source_of(host);
  const ClassFile& file = source.file;
  Reader entry = find_bootstrap(source, file.entry(constant, Tag::call_site).half());
  Reader handle = file.entry(entry.half(), Tag::handle);
  handle.byte();
  const MemberName bootstrap = file.member(handle.half());
  CallSite site = {host, file, file.member(constant), Reader(entry.take(2 * entry.half()))};
  if (bootstrap.owner == "java/lang/invoke/LambdaMetafactory") {
    return link_lambda(site, bootstrap.name == "altMetafactory");
  }
  if (bootstrap.owner == "java/lang/invoke/StringConcatFactory") {
    return link_concatenation(site, bootstrap.name == "makeConcatWithConstants");
  }
  if (bootstrap.owner == "java/lang/runtime/ObjectMethods") {
    return link_record_method(site);
  }
  return fail(Trap::noBootstrap, "this machine lacks the bootstrap method %.%",
              {bootstrap.owner, bootstrap.name});
}

}  // namespace vm
