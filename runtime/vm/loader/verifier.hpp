// Checks a method's types in one pass, against its StackMapTable (JVMS 4.10.1). After a failure
// its functions do no harm, so a rule is written without a test after each step.
#pragma once

#include "core/errors.hpp"
#include "core/memory.hpp"
#include "loader/bytecode.hpp"
#include "loader/state.hpp"
#include "loader/types.hpp"

namespace vm {

// Both have a type for each slot. Locals past the last are `top`.
struct TypeFrame {
  std::span<const Type> locals;
  std::span<const Type> stack;
};

class Verifier {
 public:
  // Its tables lie in the caller's scratch scope.
  Verifier(Method method, const ClassFile& file, const Code& code)
      : method_(method), file_(file), code_(code) {}

  bool start();

  // Whether branches may lead there.
  bool has_frame(u32 at) const { return at < code_.bytes.size() && marks_[at] >= kFirstFrame; }

  // For each instruction in turn: the first takes on its frame, if it has one.
  void arrive(u32 at);
  void check(const Bytecode& bytecode);
  void finish();

  std::span<const Type> locals() const { return {locals_, live_locals_}; }
  std::span<const Type> stack() const { return {stack_, depth_}; }

  // For code that is added after the end.
  void forget_locals() { live_locals_ = 0; }
  // The array of the last element that was stored.
  Type stored_array() const { return stored_array_; }

 private:
  // What `marks_` has for a position: no instruction starts, one does, or one with that frame.
  static constexpr u32 kInstruction = 1;
  static constexpr u32 kFirstFrame = 2;

  struct Handler {
    u32 start;
    u32 end;
    u32 target;
    u32 checked_version;
  };

  // stack_maps.cpp
  bool mark_instructions();
  void add_type(Buffer<Type>& types, Type type);
  void read_type(Reader& reader, Buffer<Type>& types);
  void read_frames(std::span<const Type> first);
  void read_handlers();
  void take_on(const TypeFrame& frame);
  void match_locals(const TypeFrame& frame);
  void flow_to(u32 target);
  void flow_to_handlers();

  // verifier.cpp
  void require(bool holds, const char* fault);
  // Counts work against the limit. False after any failure.
  bool spend(usize steps);
  void require_assignable(Type from, Type to);
  void push(Type type);
  Type pop_slot();
  Type pop(Type wanted);
  Type pop_reference();
  Type pop_kind(char letter);
  Type local(u32 index, char letter);
  void set_local(u32 index, Type type);
  Type own_type() const { return named_type(method_.owner().name()); }
  Type class_constant(u32 index);
  Type constant_type(u32 index);
  Type pop_array(char element);
  void rearrange(u32 count, u32 under, bool is_copy);
  void check_switch(const Bytecode& bytecode);
  void check_return(char letter);
  void check_new(const Bytecode& bytecode);
  void check_new_array(const Bytecode& bytecode);

  // verify_members.cpp
  void check_protected(const MemberName& named, Type receiver);
  void check_field(const Bytecode& bytecode);
  void check_constructor_call(const MemberName& named);
  void check_special_call(const MemberName& named);
  void check_call(const Bytecode& bytecode);

  Method method_;
  const ClassFile& file_;
  const Code& code_;
  u32* marks_ = nullptr;
  Buffer<TypeFrame> frames_;
  Buffer<Handler> handlers_;
  Type* locals_ = nullptr;
  Type* stack_ = nullptr;
  u32 live_locals_ = 0;
  u32 depth_ = 0;
  u32 at_ = 0;
  u64 steps_ = 0;
  // Changes whenever the locals may have.
  u32 locals_version_ = 1;
  Type stored_array_ = Type::top;
  bool is_this_unready_ = false;
  bool is_reachable_ = true;
};

}  // namespace vm
