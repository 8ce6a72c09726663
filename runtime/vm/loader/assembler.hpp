// Collects a method's instructions and tables, and makes its body.
#pragma once

#include "core/memory.hpp"
#include "core/opcodes.hpp"
#include "core/records.hpp"

namespace vm {

// Where a jump leads: to a bytecode, which may be yet to come, or to a position in the output.
struct Target {
  u32 bits;

  static Target bytecode(u32 at) { return {2 * at}; }
  static Target position(u32 position) { return {2 * position + 1}; }
  bool operator==(const Target&) const = default;
};

struct Catch {
  u32 start;
  u32 end;
  u32 target;
  Class type;
  u32 slot;
};

// If memory runs out it goes on writing to no effect, and `finish` fails.
class Assembler {
 public:
  bool start(u32 bytecode_count, u32 slot_count);

  u32 position() const { return code_.size(); }
  // The instruction there, which must exist, until the next is made.
  code_extended_t* at(u32 position) const;

  // Room for an instruction of any form; NULL if there is none.
  void* extend(Op op, usize bytes);
  void emit(Op op, u32 a, u32 b = 0, u32 c = 0);
  void emit_number(Op op, u32 a, u32 number);
  // Follows either of those, and makes the instruction an extended one.
  void add_extra(u32 extra);
  void add_target(Target target);
  void emit_jump(Target target);
  void emit_call(Op first_form, u32 number, u32 result, std::span<const u16> arguments);
  // Makes a word of the last instruction lead to a target.
  void aim(void* word, Target target);

  // NULL if a jump may come between it and the next.
  code_extended_t* last() const { return last_ != kNone ? at(last_) : nullptr; }
  void take_back_last();
  void forget_last() { last_ = kNone; }

  // Notes that the last instruction's only effect on slots is to write its result.
  void note_result() { result_ = last_; }
  // Makes it write there instead, if it was to write `from`.
  bool redirect_result(u32 from, u32 to);

  // The bytecode starts here.
  void bind(u32 at) { positions_[at] = position(); }
  u32 position_of(u32 at) const { return positions_[at]; }
  void set_line(u32 line);

  // To be filled in, a bit for each slot, for the instruction that comes next.
  std::span<u8> start_map();
  void end_map();

  void add_handler(const Catch& handler) { handlers_.push(handler); }

  Body finish(Method method, u32 frame_bytes);

 private:
  static constexpr u32 kNone = ~u32{0};

  struct Jump {
    u32 instruction;
    u32 word;
  };

  struct Line {
    u32 position;
    u32 number;
  };

  void resolve(u32 frame_bytes);
  void fuse_pairs();
  u32 store_handlers() const;
  u32 store_lines() const;
  u32 store_maps() const;

  Buffer<u8> code_;
  u32* positions_ = nullptr;
  u32 last_ = kNone;
  u32 result_ = kNone;
  Buffer<Jump> jumps_;
  // Where each instruction starts.
  Buffer<u32> starts_;
  Buffer<Line> lines_;
  Buffer<Catch> handlers_;
  std::span<u8> map_;
  Buffer<u32> map_positions_;
  Buffer<u8> map_bits_;
};

}  // namespace vm
