// Format checking (JVMS 4.8): what must hold of a class file before anything is made of it.
#include <bit>

#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "core/memory.hpp"
#include "loader/attributes.hpp"
#include "loader/names.hpp"

namespace vm {
namespace {

constexpr u32 kMostParameterSlots = 255;
constexpr u16 kVisibility = kPublic | kPrivate | kProtected;

class Checker {
 public:
  Checker(ClassFile& file, Text label) : file_(file), label_(label), reader_(file.bytes) {}

  bool check() {
    return check_version() && index_constants() && check_constants() && check_class() &&
           check_members(file_.fields, &Checker::check_field) &&
           check_members(file_.methods, &Checker::check_method) && check_attributes();
  }

 private:
  bool require(bool holds, const char* fault, Piece subject = "") {
    if (reader_.has_overrun()) {
      return fail(Trap::badFormat, "%: the class file is truncated", {label_});
    }
    return holds ? true : fail(Trap::badFormat, "%: %%", {label_, fault, subject});
  }

  bool check_version() {
    if (!require(reader_.word() == kMagic, "this is not a class file")) {
      return false;
    }
    const u32 minor = reader_.half();
    file_.version = static_cast<u16>(reader_.half());
    if (reader_.has_overrun()) {
      return require(false, "");
    }
    if (file_.version < kOldestClassVersion) {
      return fail(Trap::badVersion,
                  "% has class file version %.%, which may lack the stack maps that verification "
                  "needs; compile it for Java 7 or later",
                  {label_, u32{file_.version}, minor});
    }
    if (file_.version >= kFirstWithPreviews && minor != 0) {
      return fail(Trap::badVersion, "% needs preview features", {label_});
    }
    return true;
  }

  // The bytes that follow a constant's tag, or 0 if there is no such tag.
  u32 constant_bytes(Tag tag) const {
    switch (tag) {
      case Tag::utf8:
        return 2 + Reader(reader_).half();
      case Tag::type:
      case Tag::string:
      case Tag::method_type:
        return 2;
      case Tag::handle:
        return 3;
      case Tag::wide_integer:
      case Tag::wide_real:
        return 8;
      case Tag::dynamic:
        return file_.version >= kFirstWithNests ? 4 : 0;
      default:
        return (tag >= Tag::integer && tag <= Tag::name_and_type) || tag == Tag::call_site ? 4 : 0;
    }
  }

  bool index_constants() {
    const u32 count = reader_.half();
    // Each takes at least three bytes, so a false count costs no memory.
    if (!require(count > 0 && count <= file_.bytes.size() / 3, "the count of constants is wrong")) {
      return false;
    }
    u32* starts = scratch<u32>(count);
    if (starts == nullptr) {
      return false;
    }
    file_.constants = {starts, count};
    for (u32 index = 1; index < count; ++index) {
      starts[index] = static_cast<u32>(file_.bytes.size() - reader_.rest().size());
      const u32 bytes = constant_bytes(static_cast<Tag>(reader_.byte()));
      const bool is_wide = bytes == 8 && file_.tag(index) != Tag::utf8;
      reader_.take(bytes);
      index += is_wide ? 1 : 0;
      if (!require(bytes != 0 && index < count, "there is no such kind of constant as number ",
                   index)) {
        return false;
      }
    }
    return true;
  }

  bool is_sound_handle(Reader entry) const {
    const u32 kind = entry.byte();
    const MemberName target = file_.member(entry.half());
    if (kind <= kPutStatic) {
      return kind >= kGetField && target.tag == Tag::field;
    }
    const bool may_be_either =
        (kind == kInvokeStatic || kind == kInvokeSpecial) && file_.version >= kFirstWithDefaults;
    const bool has_tag = target.tag == Tag::interface_method
                             ? kind == kInvokeInterface || may_be_either
                             : target.tag == Tag::method && kind < kInvokeInterface;
    return has_tag && (target.name == "<init>") == (kind == kNewInvokeSpecial);
  }

  static bool is_sound_member(const MemberName& named) {
    if (named.owner.empty() && named.tag < Tag::dynamic) {
      return false;
    }
    if (named.tag == Tag::field || named.tag == Tag::dynamic) {
      return is_field_name(named.name) && is_field_descriptor(named.descriptor);
    }
    return is_method_name(named.name) && is_method_descriptor(named.descriptor) &&
           (!named.name.starts_with('<') ||
            (named.name == "<init>" && named.descriptor.ends_with(")V")));
  }

  bool is_sound_constant(u32 index) {
    const Tag tag = file_.tag(index);
    Reader entry = file_.entry(index, tag);
    switch (tag) {
      case Tag::utf8:
        return is_modified_utf8(file_.utf8(index));
      case Tag::type:
        return is_class_or_array_name(file_.class_name(index));
      case Tag::string:
        return file_.tag(entry.half()) == Tag::utf8;
      case Tag::name_and_type:
        return file_.tag(entry.half()) == Tag::utf8 && file_.tag(entry.half()) == Tag::utf8;
      case Tag::handle:
        return is_sound_handle(entry);
      case Tag::method_type:
        return is_method_descriptor(file_.utf8(entry.half()));
      case Tag::dynamic:
      case Tag::call_site:
        bootstraps_needed_ = std::max(bootstraps_needed_, entry.half() + 1);
        [[fallthrough]];
      case Tag::field:
      case Tag::method:
      case Tag::interface_method:
        return is_sound_member(file_.member(index));
      default:
        return true;
    }
  }

  bool check_constants() {
    for (u32 index = 1; index < file_.constants.size(); ++index) {
      if (!is_sound_constant(index)) {
        return require(false, "there is a fault in constant ", index);
      }
    }
    return true;
  }

  bool is_interface() const { return (file_.access & kInterface) != 0; }

  bool has_sound_access() const {
    const u16 access = file_.access;

    return is_interface() ? (access & (kAbstract | kFinal | kSuper | kEnum)) == kAbstract
                          : (access & kAnnotation) == 0 &&
                                (access & (kAbstract | kFinal)) != (kAbstract | kFinal);
  }

  bool check_class() {
    file_.access = static_cast<u16>(reader_.half());
    if (file_.version >= kFirstWithModules && (file_.access & kModule) != 0) {
      return fail(Trap::wrongName, "% is a module, and not a class", {label_});
    }
    file_.name = file_.class_name(reader_.half());
    const u32 super = reader_.half();
    file_.super = file_.class_name(super);
    const bool has_super =
        file_.name == "java/lang/Object" ? super == 0 : is_class_name(file_.super);
    file_.interfaces = reader_.rest();
    for (u32 count = reader_.half(); count > 0; --count) {
      if (!require(is_class_name(file_.class_name(reader_.half())),
                   "an interface is not a class")) {
        return false;
      }
    }
    return require(has_sound_access(), "the class has wrong modifiers") &&
           require(is_class_name(file_.name), "the class has no name") &&
           require(has_super && (!is_interface() || file_.super == "java/lang/Object"),
                   "the superclass is wrong");
  }

  bool check_members(Bytes& start, bool (Checker::*check_one)(const Member&)) {
    start = reader_.rest();
    for (u32 count = reader_.half(); count > 0; --count) {
      const Member member = file_.read_member(reader_);
      if (!(this->*check_one)(member)) {
        return false;
      }
    }
    return true;
  }

  bool check_field(const Member& field) {
    const u16 access = field.access;
    const bool has_access =
        is_interface() ? (access & ((0xFF & ~kSuper) | kEnum)) == (kPublic | kStatic | kFinal)
                       : std::popcount(static_cast<u16>(access & kVisibility)) <= 1 &&
                             (access & (kFinal | kVolatile)) != (kFinal | kVolatile);
    return require(is_field_name(field.name) && is_field_descriptor(field.descriptor),
                   "a field has a wrong name or type: ", field.name) &&
           require(has_access, "wrong modifiers on the field ", field.name) &&
           require(has_sound_field_attributes(file_, field), "a wrong attribute on ", field.name);
  }

  bool has_sound_access(const Member& method) const {
    const u16 access = method.access;
    if (method.name == "<clinit>") {
      return (access & kStatic) != 0;
    }
    const u16 strict = file_.version < kFirstWithSealing ? kStrict : 0;
    u16 barred = (access & kAbstract) != 0
                     ? kPrivate | kStatic | kFinal | kSynchronized | kNative | strict
                     : 0;
    if (method.name == "<init>") {
      barred |= kStatic | kFinal | kSynchronized | kBridge | kNative | kAbstract;
    }
    if (is_interface()) {
      barred |= kProtected | kFinal | kSynchronized | kNative;
      const bool is_plain = (access & (kPublic | kAbstract)) == (kPublic | kAbstract);
      if (method.name == "<init>" || (access & kVisibility) == 0 ||
          (file_.version < kFirstWithDefaults && !is_plain)) {
        return false;
      }
    }
    return (access & barred) == 0 && std::popcount(static_cast<u16>(access & kVisibility)) <= 1;
  }

  bool check_method(const Member& method) {
    const Text name = method.name;
    if (!require(is_method_name(name) && is_method_descriptor(method.descriptor) &&
                     (name != "<init>" || method.descriptor.ends_with(")V")) &&
                     (name != "<clinit>" || method.descriptor == "()V"),
                 "a method has a wrong name or descriptor: ", name) ||
        !require(has_sound_access(method), "wrong modifiers on the method ", name)) {
      return false;
    }
    const bool needs_code = (method.access & (kAbstract | kNative)) == 0 || name == "<clinit>";
    const bool has_code = file_.attribute(method.attributes, "Code").data() != nullptr;
    return require(parameter_slots(method) <= kMostParameterSlots, "too many parameters in ",
                   name) &&
           require(needs_code == has_code, "code is missing or misplaced in ", name) &&
           require(has_sound_method_attributes(file_, method), "a malformed attribute in ", name);
  }

  bool check_attributes() {
    file_.attributes = take_attributes(reader_);
    const u32 bootstraps = Reader(file_.attribute(file_.attributes, "BootstrapMethods")).half();
    return require(reader_.is_used_up(), "there are bytes after its end") &&
           require(has_sound_class_attributes(file_), "an attribute of the class is malformed") &&
           require(bootstraps >= bootstraps_needed_, "a bootstrap method is missing");
  }

  ClassFile& file_;
  Text label_;
  Reader reader_;
  u32 bootstraps_needed_ = 0;
};

}  // namespace

bool parse(Bytes bytes, Text label, ClassFile& file) {
  file = {bytes};
  if (bytes.size() > INT32_MAX) {
    return fail(Trap::badFormat, "%: the class file is larger than 2 GB", {label});
  }
  return Checker(file, label).check();
}

}  // namespace vm
