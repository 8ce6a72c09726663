// Turns a method's bytecode into register code, each instruction as soon as it is verified.
#pragma once

#include "loader/operands.hpp"
#include "loader/verifier.hpp"

namespace vm {

class Translator {
 public:
  Translator(Method method, const ClassFile& file, const Code& code)
      : method_(method), file_(file), code_(code), verifier_(method, file, code) {}

  Body translate();

 private:
  // translator.cpp
  bool start();
  u16* read_lines() const;
  void walk();
  void arrive(u32 at);
  void may_stop();
  void translate(const Bytecode& bytecode);
  void produce(Op op, char result, u32 b, u32 c = 0);
  void translate_binary(Op op, char left, char right, char result);
  void translate_element(const Bytecode& bytecode);
  void narrow(char type);
  void translate_native();

  // translate_flow.cpp
  u32 lock_slot() const;
  void enter_lock();
  void leave_lock();
  void add_handlers();
  bool defer_comparison(const Bytecode& bytecode);
  void translate_branch(const Bytecode& bytecode);
  void translate_jump(const Bytecode& bytecode);
  bool repeat_loop_test(u32 head, u32 next);
  void emit_loop_branch(Op op, u32 left, u32 right, u32 position);
  void translate_switch(const Bytecode& bytecode);
  void translate_return();

  // translate_members.cpp
  void defer_failure(u32 popped, char pushed);
  void initialize(Class type);
  void push_object(Op op, u32 cell, u32 operand);
  void push_string(Symbol text);
  void push_mirror(Class type);
  void translate_constant(const Bytecode& bytecode);
  Field resolve_access(const Bytecode& bytecode, const MemberName& named);
  void translate_static(Field field, bool is_put);
  void get_field(Field field);
  void translate_field(const Bytecode& bytecode);
  bool translate_intrinsic(Method method);
  void call(Op form, u32 number, Text descriptor, bool has_receiver);
  void call_fixed(Method method, bool may_be_null);
  void translate_call(const Bytecode& bytecode);
  void translate_new(const Bytecode& bytecode);
  void new_array(Class type);
  void translate_new_arrays(const Bytecode& bytecode);
  void translate_type_test(const Bytecode& bytecode);

  Class owner() const { return method_.owner(); }

  Method method_;
  const ClassFile& file_;
  const Code& code_;
  Verifier verifier_;
  Assembler assembler_;
  Operands operands_{assembler_};
  // Where the code that holds a synchronised method's lock starts, or 0.
  u32 locked_from_ = 0;
  bool has_lock_ = false;
  // A comparison whose operands wait on the stack for the branch that follows it.
  Op comparison_ = Op::move;
  // Since the last label.
  Class initialized_;
  u32 last_step_ = 0;
};

// The letter that Bytecode has for a descriptor's type.
char letter_of(Text descriptor);

}  // namespace vm
