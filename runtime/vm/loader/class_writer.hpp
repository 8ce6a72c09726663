// Writes the small class that stands for a call site. It is then loaded and verified as any other.
#pragma once

#include "core/memory.hpp"
#include "loader/state.hpp"

namespace vm {

// The class file's opcodes that call sites need.
enum class Jvm : u8 {
  iconst_0 = 3,
  iconst_1 = 4,
  sipush = 17,
  ldc_w = 19,
  iload = 21,
  istore = 54,
  pop = 87,
  pop2 = 88,
  dup = 89,
  iadd = 96,
  imul = 104,
  i2l = 133,
  i2f,
  i2d,
  l2f = 137,
  l2d,
  f2d = 141,
  ifeq = 153,
  ifne,
  ireturn = 172,
  getstatic = 178,
  putstatic,
  getfield,
  putfield,
  invokevirtual,
  invokespecial,
  invokestatic,
  invokeinterface,
  new_object = 187,
  checkcast = 192,
  instance_of,
};

class ClassWriter {
 public:
  // `role` goes into the class's name.
  ClassWriter(Class host, Text role);

  Text name() const { return name_; }
  // In scratch memory.
  static Text join(std::initializer_list<Text> parts);
  static Text numbered(Text stem, u32 number);

  void add_interface(Text interface);
  void add_field(u16 access, Text field, Text type);

  void start_method(u16 access, Text method, Text descriptor);
  void op(Jvm opcode);
  void op(Jvm opcode, u32 operand);
  void load(Text type, u32 local);
  void push_string(Text text);
  void use_class(Jvm opcode, Text type);
  void use_member(Jvm opcode, const MemberName& member);
  void leave(Text type);
  // A method has one label, which comes after its branches, with the frame that the method began
  // with.
  void branch_to_label(Jvm opcode);
  void place_label();
  void end_method();

  // Loads the class, and gives its static method `make` with that descriptor.
  Method finish(Text descriptor);

 private:
  u32 add_constant(Tag tag);
  u32 utf8(Text text);
  u32 class_constant(Text type);

  Class host_;
  Text name_;
  Buffer<u8> constants_;
  u32 constant_count_ = 1;
  Buffer<Text> interfaces_;
  Buffer<u8> fields_;
  u32 field_count_ = 0;
  Buffer<u8> methods_;
  u32 method_count_ = 0;
  Buffer<u8> code_;
  Buffer<u32> branches_;
  u32 label_ = 0;
  u32 locals_ = 0;
  u32 deepest_call_ = 0;
};

}  // namespace vm
