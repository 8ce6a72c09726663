// Lambdas and method references, as LambdaMetafactory makes them.
#include "core/descriptors.hpp"
#include "core/errors.hpp"
#include "loader/call_sites.hpp"

namespace vm {
namespace {

enum Flag : u32 { kSerializable = 1, kMarkers = 2, kBridges = 4 };

class Lambda {
 public:
  explicit Lambda(CallSite& site) : site_(site), writer_(site.host, "Lambda") {}

  Method link(bool has_flags) {
    const Text erased = site_.take_method_type();
    target_ = site_.take_handle(kind_);
    instantiated_ = site_.take_method_type();
    const Text interface = captured().result();
    if (!site_.require(kind_ >= kInvokeVirtual && interface[0] == 'L') || !describe_target()) {
      return {};
    }
    writer_.add_interface(class_name_of(interface));
    write_entry(erased);
    const u32 flags = has_flags ? site_.take_int() : 0;
    if ((flags & kSerializable) != 0) {
      writer_.add_interface("java/io/Serializable");
    }
    for (u32 count = (flags & kMarkers) != 0 ? site_.take_int() : 0; count > 0 && !has_failed();
         --count) {
      writer_.add_interface(site_.take_class());
    }
    for (u32 count = (flags & kBridges) != 0 ? site_.take_int() : 0; count > 0 && !has_failed();
         --count) {
      if (const Text bridge = site_.take_method_type(); !has_failed() && bridge != erased) {
        write_entry(bridge);
      }
    }
    write_factory();
    return writer_.finish(site_.named.descriptor);
  }

 private:
  Parameters captured() const { return Parameters(site_.named.descriptor); }

  MemberName field(u32 index, Text type) const {
    return {Tag::field, writer_.name(), ClassWriter::numbered("captured", index), type};
  }

  // As a static method's descriptor: with the receiver first, and a constructor's result.
  bool describe_target() {
    const Parameters own(target_.descriptor);
    const bool is_array = target_.owner.starts_with('[');
    const Text owner = is_array ? target_.owner : ClassWriter::join({"L", target_.owner, ";"});
    const Text list =
        after(prefix(target_.descriptor, target_.descriptor.size() - own.result().size()), 1);
    const bool has_receiver = kind_ != kInvokeStatic && kind_ != kNewInvokeSpecial;
    signature_ = ClassWriter::join(
        {"(", has_receiver ? owner : "", list, kind_ == kNewInvokeSpecial ? owner : own.result()});
    return !has_failed() && site_.require(Parameters(signature_).count() ==
                                          captured().count() + Parameters(instantiated_).count());
  }

  void widen(char from, char to) {
    const bool is_int = from != 'J' && from != 'F' && from != 'D';
    if (is_int && (to == 'J' || to == 'F' || to == 'D')) {
      writer_.op(to == 'J' ? Jvm::i2l : to == 'F' ? Jvm::i2f : Jvm::i2d);
    } else if (from == 'J' && to != 'J') {
      writer_.op(to == 'F' ? Jvm::l2f : Jvm::l2d);
    } else if (from == 'F' && to == 'D') {
      writer_.op(Jvm::f2d);
    }
  }

  void unbox(Text from, Text to) {
    const Box* given = box_named(from);
    const Box& box = given != nullptr ? *given : *box_for(to);
    const bool is_any_number = given == nullptr && to != "Z" && to != "C";
    const Text owner = is_any_number ? "java/lang/Number" : box.owner;
    if (given == nullptr) {
      writer_.use_class(Jvm::checkcast, owner);
    }
    writer_.use_member(Jvm::invokevirtual, {Tag::method, owner, box.unboxer,
                                            ClassWriter::join({"()", Text(&box.letter, 1)})});
    widen(box.letter, to[0]);
  }

  // What does not convert is left for the verifier to refuse.
  void convert(Text from, Text to) {
    if (from == to || from == "V") {
      return;
    }
    if (to == "V") {
      writer_.op(slots_of(from) == 2 ? Jvm::pop2 : Jvm::pop);
    } else if (!is_reference(to)) {
      is_reference(from) ? unbox(from, to) : widen(from[0], to[0]);
    } else if (!is_reference(from)) {
      const Box& box = box_named(to) != nullptr ? *box_named(to) : *box_for(from);
      widen(from[0], box.letter);
      const Text descriptor = ClassWriter::join({"(", Text(&box.letter, 1), ")L", box.owner, ";"});
      writer_.use_member(Jvm::invokestatic, {Tag::method, box.owner, "valueOf", descriptor});
    } else if (to != kObject) {
      writer_.use_class(Jvm::checkcast, class_name_of(to));
    }
  }

  Jvm target_opcode() const {
    if (kind_ == kInvokeStatic || kind_ == kNewInvokeSpecial) {
      return kind_ == kInvokeStatic ? Jvm::invokestatic : Jvm::invokespecial;
    }
    // Before nests, a private method was named as special. A nestmate calls it as any other.
    return target_.tag == Tag::interface_method ? Jvm::invokeinterface : Jvm::invokevirtual;
  }

  void write_entry(Text descriptor) {
    const Parameters given(descriptor);
    Parameters exact(instantiated_);
    if (!site_.require(given.count() == exact.count())) {
      return;
    }
    writer_.start_method(kPublic, site_.named.name, descriptor);
    if (kind_ == kNewInvokeSpecial) {
      writer_.use_class(Jvm::new_object, target_.owner);
      writer_.op(Jvm::dup);
    }
    Parameters wanted(signature_);
    u32 index = 0;
    for (const Text type : captured()) {
      writer_.load(kObject, 0);
      writer_.use_member(Jvm::getfield, field(index++, type));
      ++wanted;
    }
    u32 local = 1;
    for (const Text type : given) {
      writer_.load(type, local);
      local += slots_of(type);
      convert(type, *exact);
      if (!is_reference(*exact) || !is_reference(*wanted)) {
        convert(*exact, *wanted);
      }
      ++exact;
      ++wanted;
    }
    writer_.use_member(target_opcode(), target_);
    convert(wanted.result(), given.result());
    writer_.leave(given.result());
    writer_.end_method();
  }

  void write_instance() {
    writer_.use_class(Jvm::new_object, writer_.name());
    writer_.op(Jvm::dup);
    writer_.use_member(Jvm::invokespecial, {Tag::method, writer_.name(), "<init>", "()V"});
  }

  // One that captures nothing has a single instance, as on the JDK.
  void write_factory() {
    writer_.start_method(kPrivate, "<init>", "()V");
    writer_.load(kObject, 0);
    writer_.use_member(Jvm::invokespecial, {Tag::method, "java/lang/Object", "<init>", "()V"});
    writer_.leave("V");
    writer_.end_method();

    const MemberName single = field(0, captured().result());
    if (captured().count() == 0) {
      writer_.add_field(kPrivate | kStatic, single.name, single.descriptor);
      writer_.start_method(kStatic, "<clinit>", "()V");
      write_instance();
      writer_.use_member(Jvm::putstatic, single);
      writer_.leave("V");
      writer_.end_method();
    }

    writer_.start_method(kStatic, "make", site_.named.descriptor);
    captured().count() == 0 ? writer_.use_member(Jvm::getstatic, single) : write_instance();
    u32 index = 0;
    u32 local = 0;
    for (const Text type : captured()) {
      const MemberName kept = field(index++, type);
      writer_.add_field(kPrivate, kept.name, type);
      writer_.op(Jvm::dup);
      writer_.load(type, local);
      writer_.use_member(Jvm::putfield, kept);
      local += slots_of(type);
    }
    writer_.leave(kObject);
    writer_.end_method();
  }

  CallSite& site_;
  ClassWriter writer_;
  u32 kind_ = 0;
  MemberName target_ = {};
  Text instantiated_;
  Text signature_;
};

}  // namespace

Method link_lambda(CallSite& site, bool has_flags) {
  return Lambda(site).link(has_flags);
}

}  // namespace vm
