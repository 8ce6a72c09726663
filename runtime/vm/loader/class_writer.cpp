#include "loader/class_writer.hpp"

#include <charconv>

#include "core/descriptors.hpp"
#include "core/errors.hpp"

namespace vm {
namespace {

constexpr u32 kSameFrameExtended = 251;
// Beside a call's arguments: a new object twice, or a long on its way into a box.
constexpr u32 kSpareStack = 6;

void put(Buffer<u8>& bytes, u32 value, u32 count) {
  while (count-- > 0) {
    bytes.push(static_cast<u8>(value >> 8 * count));
  }
}

void put_halves(Buffer<u8>& bytes, std::initializer_list<u32> values) {
  for (const u32 value : values) {
    put(bytes, value, 2);
  }
}

// The distance of a type's load or return from that of an int.
u32 rank(Text type) {
  const usize index = Text("IJFDLV").find(is_reference(type) ? 'L' : type[0]);
  return index != Text::npos ? static_cast<u32>(index) : 0;
}

}  // namespace

ClassWriter::ClassWriter(Class host, Text role) : host_(host) {
  const Text stem = join({host.name().text(), "$$", role, "$"});
  do {
    name_ = numbered(stem, ++source_of(host)->site_count);
  } while (!has_failed() && find_symbol(name_) && find_loaded(find_symbol(name_)));
}

Text ClassWriter::join(std::initializer_list<Text> parts) {
  Buffer<char> text;
  for (const Text part : parts) {
    text.append(has_failed() ? "" : part);
  }
  return has_failed() ? "V" : Text(text.begin(), text.size());
}

Text ClassWriter::numbered(Text stem, u32 number) {
  char digits[10];
  return join({stem, Text(digits, std::to_chars(digits, digits + sizeof digits, number).ptr)});
}

u32 ClassWriter::add_constant(Tag tag) {
  constants_.push(static_cast<u8>(tag));
  return constant_count_++;
}

u32 ClassWriter::utf8(Text text) {
  Source& source = *source_of(host_);
  source.site_bytes += text.size();
  if (text.size() > UINT16_MAX ||
      source.site_bytes > u64{kMostCallSiteBytes} * source.file.bytes.size()) {
    fail(Trap::pastLimit, "the call sites of % need too much text", {host_});
  }
  if (has_failed()) {
    return 0;
  }
  const u32 index = add_constant(Tag::utf8);
  put(constants_, static_cast<u32>(text.size()), 2);
  constants_.append({reinterpret_cast<const u8*>(text.data()), text.size()});
  return index;
}

u32 ClassWriter::class_constant(Text type) {
  const u32 text = utf8(type);
  const u32 index = add_constant(Tag::type);
  put(constants_, text, 2);
  return index;
}

void ClassWriter::add_interface(Text interface) {
  if (std::ranges::find(interfaces_, interface) == interfaces_.end()) {
    interfaces_.push(interface);
  }
}

void ClassWriter::add_field(u16 access, Text field, Text type) {
  put_halves(fields_, {access, utf8(field), utf8(type), 0});
  ++field_count_;
}

void ClassWriter::start_method(u16 access, Text method, Text descriptor) {
  put_halves(methods_, {access, utf8(method), utf8(descriptor), 1, utf8("Code")});
  ++method_count_;
  locals_ = Parameters(descriptor).slots() + ((access & kStatic) != 0 ? 0 : 1);
  deepest_call_ = 0;
  label_ = 0;
  code_.shorten(0);
  branches_.shorten(0);
}

void ClassWriter::op(Jvm opcode) {
  code_.push(static_cast<u8>(opcode));
}

void ClassWriter::op(Jvm opcode, u32 operand) {
  op(opcode);
  put(code_, operand, 2);
}

void ClassWriter::load(Text type, u32 local) {
  put(code_, (static_cast<u32>(Jvm::iload) + rank(type)) << 8 | local, 2);
}

void ClassWriter::push_string(Text text) {
  const u32 content = utf8(text);
  op(Jvm::ldc_w, add_constant(Tag::string));
  put(constants_, content, 2);
}

void ClassWriter::use_class(Jvm opcode, Text type) {
  op(opcode, class_constant(type));
}

void ClassWriter::use_member(Jvm opcode, const MemberName& member) {
  const u32 owner = class_constant(member.owner);
  const u32 name = utf8(member.name);
  const u32 descriptor = utf8(member.descriptor);
  const u32 pair = add_constant(Tag::name_and_type);
  put_halves(constants_, {name, descriptor});
  op(opcode, add_constant(member.tag));
  put_halves(constants_, {owner, pair});
  const u32 slots =
      member.tag == Tag::field || has_failed() ? 0 : Parameters(member.descriptor).slots() + 1;
  deepest_call_ = std::max(deepest_call_, slots);
  if (opcode == Jvm::invokeinterface) {
    put(code_, slots << 8, 2);
  }
}

void ClassWriter::leave(Text type) {
  put(code_, static_cast<u32>(Jvm::ireturn) + rank(type), 1);
}

void ClassWriter::branch_to_label(Jvm opcode) {
  branches_.push(code_.size());
  op(opcode, 0);
}

void ClassWriter::place_label() {
  label_ = code_.size();
  for (u32 index = 0; index < branches_.size() && !has_failed(); ++index) {
    const u32 at = branches_[index];
    code_[at + 1] = static_cast<u8>((label_ - at) >> 8);
    code_[at + 2] = static_cast<u8>(label_ - at);
  }
}

void ClassWriter::end_method() {
  Buffer<u8> attribute;
  put_halves(attribute, {deepest_call_ + kSpareStack, locals_});
  put(attribute, code_.size(), 4);
  attribute.append(code_);
  put_halves(attribute, {0, label_ != 0 ? 1U : 0U});
  if (label_ != 0) {
    put_halves(attribute, {utf8("StackMapTable"), 0, 5, 1});
    put(attribute, kSameFrameExtended << 16 | label_, 3);
  }
  put(methods_, attribute.size(), 4);
  methods_.append(attribute);
}

Method ClassWriter::finish(Text descriptor) {
  Buffer<u8> body;
  put_halves(body, {kFinal | kSuper | kSynthetic, class_constant(name_),
                    class_constant("java/lang/Object"), interfaces_.size()});
  for (const Text interface : interfaces_) {
    put(body, class_constant(interface), 2);
  }
  put(body, field_count_, 2);
  body.append(fields_);
  put(body, method_count_, 2);
  body.append(methods_);
  put(body, 0, 2);
  Buffer<u8> head;
  put_halves(head, {kMagic >> 16, kMagic, 0, kFirstWithNests, constant_count_});
  head.append(constants_);

  const usize size = head.size() + body.size();
  u8* bytes = has_failed() ? nullptr : allocate<u8>(size);
  if (bytes == nullptr) {
    return {};
  }
  std::ranges::copy(body, std::ranges::copy(head, bytes).out);
  ClassFile file;
  const Class type = parse({bytes, size}, name_, file)
                         ? define_class(file, host_.has(classes_class_trait_TRUSTED), host_)
                         : Class{};
  return type ? find_method(type, "make", descriptor) : Method{};
}

}  // namespace vm
