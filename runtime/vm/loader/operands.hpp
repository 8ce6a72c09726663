// The operand stack while a method is translated. Each depth has a slot of its own, but a value
// is put there only when it must be: until then the entry names a constant, a local, or the slot
// of an entry below it.
#pragma once

#include "loader/assembler.hpp"
#include "loader/bytecode.hpp"
#include "loader/types.hpp"

namespace vm {

struct Operand {
  // A, or J for any that takes two slots, or I. The second of those two is 0.
  char kind;
  bool is_constant;
  u32 slot;
  u64 bits;
};

class Operands {
 public:
  explicit Operands(Assembler& assembler) : assembler_(assembler) {}

  bool start(u32 first_index, u32 capacity);

  u32 depth() const { return depth_; }
  // The slot of its own that a depth has.
  u32 own_slot(u32 depth);
  // The bytes of a frame that has every slot used so far.
  u32 frame_bytes() const;

  // The value whose first slot is that far below the top.
  Operand& below(u32 slots) const { return entries_[depth_ - slots]; }

  void push_constant(char type, u64 bits);
  void push_alias(char type, u32 slot);
  // The slot for the next instruction to write; and once it is made, the entry for what it wrote.
  u32 result_slot(char type);
  void push_result(char type);

  void drop(u32 slots) { depth_ -= slots; }
  // The slot that holds that value, into which a constant is first put.
  u32 slot_of(u32 slots_below);
  u32 pop(char type);

  void store(char type, u32 local);
  // Before a local is written: gives the entries that name it their own copies.
  void detach(u32 local, u32 width);
  void duplicate(u32 count, u32 under);
  void swap();

  // Puts every value in its own slot, as each way into a branch's target must.
  void settle();
  void take_on(std::span<const Type> stack);

  void mark_references(std::span<u8> map) const;

 private:
  void push(char type, Operand operand);
  void copy_to(const Operand& operand, u32 slot);
  void settle(u32 depth);
  void relocate(u32 from, u32 to);
  bool is_in_stack(const Operand& operand, u32 lowest);

  Assembler& assembler_;
  Operand* entries_ = nullptr;
  u32 depth_ = 0;
  u32 first_index_ = 0;
  u32 used_ = 0;
};

}  // namespace vm
