#include "loader/assembler.hpp"

#include <cstring>

#include "core/errors.hpp"
#include "core/stack.hpp"
#include "loader/state.hpp"

namespace vm {
namespace {

bool is_call(Op op) {
  return op >= Op::call_fixed_2 && op <= Op::call_by_interface_n;
}

}  // namespace

bool Assembler::start(u32 bytecode_count, u32 slot_count) {
  const u32 width = slot_count / 8 + 1;
  positions_ = scratch<u32>(bytecode_count + 1);
  map_ = {scratch<u8>(width), width};
  return !has_failed();
}

code_extended_t* Assembler::at(u32 position) const {
  return reinterpret_cast<code_extended_t*>(&code_[position]);
}

void* Assembler::extend(Op op, usize bytes) {
  const u32 start = position();
  void* instruction = code_.extend(bytes);
  last_ = instruction != nullptr ? start : kNone;
  if (instruction != nullptr) {
    starts_.push(start);
    std::memset(instruction, 0, bytes);
    code_instruction_set_opcode(instruction, static_cast<u16>(op));
  }
  return instruction;
}

void Assembler::emit(Op op, u32 a, u32 b, u32 c) {
  if (void* instruction = extend(op, code_instruction_SIZEOF)) {
    code_instruction_set_a(instruction, static_cast<u16>(a));
    code_instruction_set_b(instruction, static_cast<u16>(b));
    code_instruction_set_c(instruction, static_cast<u16>(c));
  }
}

void Assembler::emit_number(Op op, u32 a, u32 number) {
  emit(op, a);
  if (void* instruction = last()) {
    code_instruction_set_number(instruction, static_cast<i32>(number));
  }
}

void Assembler::add_extra(u32 extra) {
  if (last_ != kNone && code_.extend(code_extended_SIZEOF - code_instruction_SIZEOF) != nullptr) {
    code_extended_set_extra(last(), static_cast<i32>(extra));
  } else {
    last_ = kNone;
  }
}

void Assembler::add_target(Target target) {
  add_extra(0);
  if (last_ != kNone) {
    aim(code_extended_extra(last()), target);
  }
}

void Assembler::emit_jump(Target target) {
  emit(Op::jump, 0);
  if (last_ != kNone) {
    aim(code_instruction_number(last()), target);
  }
}

void Assembler::emit_call(Op first_form, u32 number, u32 result, std::span<const u16> arguments) {
  const usize count = std::max<usize>(round_up(arguments.size(), 2), 2);
  const usize bytes = code_call_size_for(count);
  const u32 form = std::min<u32>(static_cast<u32>(count / 2 - 1), 2);
  code_call_t* call = code_call_shape_at(extend(first_form + form, bytes), bytes, count);
  if (call == nullptr) {
    return;
  }
  code_call_set_number(call, static_cast<i32>(number));
  code_link_set_result(code_call_at_link(call), static_cast<u16>(result));
  for (usize index = 0; index < count; ++index) {
    code_call_set_arguments(call, index, index < arguments.size() ? arguments[index] : slot_at(0));
  }
}

void Assembler::aim(void* word, Target target) {
  objects_int_cell_set_value(word, static_cast<i32>(target.bits));
  jumps_.push({last_, static_cast<u32>(static_cast<u8*>(word) - code_.begin())});
}

void Assembler::take_back_last() {
  code_.shorten(last_);
  starts_.shorten(has_failed() ? 0 : starts_.size() - 1);
  while (lines_.size() > 0 && lines_.end()[-1].position > last_) {
    lines_.shorten(lines_.size() - 1);
  }
  last_ = result_ = kNone;
}

bool Assembler::redirect_result(u32 from, u32 to) {
  void* instruction = result_ == last_ ? last() : nullptr;
  if (instruction == nullptr) {
    return false;
  }
  u16* result = is_call(static_cast<Op>(code_instruction_get_opcode(instruction)))
                    ? code_link_at_result(code_call_at_link(instruction))
                    : code_instruction_at_a(instruction);
  if (*result != from) {
    return false;
  }
  *result = static_cast<u16>(to);
  return true;
}

void Assembler::set_line(u32 line) {
  if (lines_.size() > 0 && lines_.end()[-1].position == position()) {
    lines_.shorten(lines_.size() - 1);
  }
  if (lines_.size() == 0 || lines_.end()[-1].number != line) {
    lines_.push({position(), line});
  }
}

std::span<u8> Assembler::start_map() {
  std::ranges::fill(map_, 0);
  return map_;
}

void Assembler::end_map() {
  if (has_failed()) {
    return;
  }
  if (map_positions_.size() > 0 && map_positions_.end()[-1] == position()) {
    map_positions_.shorten(map_positions_.size() - 1);
    map_bits_.shorten(map_bits_.size() - map_.size());
  }
  if (map_positions_.size() == 0 ||
      !std::equal(map_.begin(), map_.end(), map_bits_.end() - map_.size())) {
    map_positions_.push(position());
    map_bits_.append(map_);
  }
}

void Assembler::resolve(u32 frame_bytes) {
  for (const Jump& jump : jumps_) {
    void* word = &code_[jump.word];
    const auto bits = static_cast<u32>(objects_int_cell_get_value(word));
    const u32 target = bits % 2 != 0 ? bits / 2 : positions_[bits / 2];
    objects_int_cell_set_value(word, static_cast<i32>(target - jump.instruction));
  }
  for (const u32 start : starts_) {
    if (void* instruction = &code_[start];
        is_call(static_cast<Op>(code_instruction_get_opcode(instruction)))) {
      code_link_set_distance(code_call_at_link(instruction), static_cast<u16>(frame_bytes));
    }
  }
}

void Assembler::fuse_pairs() {
  for (u32 index = 1; index < starts_.size(); ++index) {
    void* first = &code_[starts_[index - 1]];
    const void* second = &code_[starts_[index]];
    code_instruction_set_opcode(first, dispatch_fuse(code_instruction_get_opcode(first),
                                                     code_instruction_get_opcode(second)));
  }
}

u32 Assembler::store_handlers() const {
  code_handler_table_t* table =
      handlers_.size() > 0 ? code_handler_table_new(records(), handlers_.size()) : nullptr;
  for (u32 index = 0; table != nullptr && index < handlers_.size(); ++index) {
    code_handler_table_set_entries_start(table, index, handlers_[index].start);
    code_handler_table_set_entries_end(table, index, handlers_[index].end);
    code_handler_table_set_entries_target(table, index, handlers_[index].target);
    code_handler_table_set_entries_type(table, index, handlers_[index].type.offset);
    code_handler_table_set_entries_slot(table, index, handlers_[index].slot);
  }
  return shared(table);
}

u32 Assembler::store_lines() const {
  code_line_table_t* table =
      lines_.size() > 0 ? code_line_table_new(records(), lines_.size()) : nullptr;
  for (u32 index = 0; table != nullptr && index < lines_.size(); ++index) {
    code_line_table_set_positions(table, index, lines_[index].position);
    code_line_table_set_lines(table, index, static_cast<u16>(lines_[index].number));
  }
  return shared(table);
}

u32 Assembler::store_maps() const {
  code_map_table_t* table = code_map_table_new(records(), map_positions_.size(), map_.size());
  if (table == nullptr) {
    return 0;
  }
  std::ranges::copy(map_positions_, code_map_table_at_positions(table, 0));
  std::ranges::copy(map_bits_, code_map_table_at_bits(table, 0, 0));
  return shared(table);
}

Body Assembler::finish(Method method, u32 frame_bytes) {
  code_body_t* body = has_failed() ? nullptr : code_body_new(records(), code_.size());
  if (body == nullptr) {
    return {};
  }
  resolve(frame_bytes);
  if (machine().loader->watcher == nullptr) {
    fuse_pairs();
  }
  std::ranges::copy(code_, code_body_at_instructions(body, 0));
  code_body_set_frame_bytes(body, frame_bytes);
  code_body_set_method(body, method.offset);
  code_body_set_handlers(body, store_handlers());
  code_body_set_lines(body, keeps_lines() ? store_lines() : 0);
  code_body_set_maps(body, store_maps());
  return has_failed() ? Body{} : Body{offset_of(body)};
}

}  // namespace vm
