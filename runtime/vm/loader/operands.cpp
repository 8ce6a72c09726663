#include "loader/operands.hpp"

#include "core/stack.hpp"

namespace vm {
namespace {

char kind_of(char type) {
  return type == 'A' ? 'A' : width_of(type) == 2 ? 'J' : 'I';
}

}  // namespace

bool Operands::start(u32 first_index, u32 capacity) {
  first_index_ = first_index;
  entries_ = scratch<Operand>(capacity);
  return entries_ != nullptr;
}

u32 Operands::own_slot(u32 depth) {
  const bool is_wide = depth < depth_ && entries_[depth].kind == 'J';
  used_ = std::max(used_, depth + (is_wide ? 2 : 1));
  return slot_at(first_index_ + depth);
}

// A call copies an even number of slots, and at least two.
u32 Operands::frame_bytes() const {
  return slot_at(std::max<u32>(round_up(first_index_ + used_, 2), 2));
}

void Operands::push(char type, Operand operand) {
  operand.kind = kind_of(type);
  entries_[depth_++] = operand;
  if (operand.kind == 'J') {
    entries_[depth_++] = {.is_constant = true};
  }
}

void Operands::push_constant(char type, u64 bits) {
  push(type, {.is_constant = true, .bits = bits});
}

void Operands::push_alias(char type, u32 slot) {
  push(type, {.slot = slot});
}

u32 Operands::result_slot(char type) {
  own_slot(depth_ + width_of(type) - 1);
  return own_slot(depth_);
}

void Operands::push_result(char type) {
  push_alias(type, result_slot(type));
  assembler_.note_result();
}

void Operands::copy_to(const Operand& operand, u32 slot) {
  if (!operand.is_constant) {
    if (operand.slot != slot) {
      assembler_.emit(operand.kind == 'J' ? Op::move_wide : Op::move, slot, operand.slot);
    }
  } else if (operand.kind == 'J') {
    assembler_.emit_number(Op::constant_wide, slot, static_cast<u32>(operand.bits));
    assembler_.add_extra(static_cast<u32>(operand.bits >> 32));
  } else {
    assembler_.emit_number(Op::constant, slot, static_cast<u32>(operand.bits));
  }
}

void Operands::settle(u32 depth) {
  Operand& operand = entries_[depth];
  if (operand.kind != 0) {
    copy_to(operand, own_slot(depth));
    operand = {operand.kind, false, own_slot(depth)};
  }
}

void Operands::settle() {
  for (u32 depth = 0; depth < depth_; ++depth) {
    settle(depth);
  }
}

u32 Operands::slot_of(u32 slots_below) {
  if (below(slots_below).is_constant) {
    settle(depth_ - slots_below);
  }
  return below(slots_below).slot;
}

u32 Operands::pop(char type) {
  const u32 slot = slot_of(width_of(type));
  drop(width_of(type));
  return slot;
}

void Operands::detach(u32 local, u32 width) {
  for (u32 depth = 0; depth < depth_; ++depth) {
    const Operand& operand = entries_[depth];
    if (!operand.is_constant && operand.slot < local + width * kSlotBytes &&
        local < operand.slot + width_of(operand.kind) * kSlotBytes) {
      settle(depth);
    }
  }
}

void Operands::store(char type, u32 local) {
  const Operand value = below(width_of(type));
  drop(width_of(type));
  detach(local, width_of(type));
  const bool is_own = !value.is_constant && value.slot == slot_at(first_index_ + depth_);
  if (!is_own || !assembler_.redirect_result(value.slot, local)) {
    copy_to(value, local);
  }
}

bool Operands::is_in_stack(const Operand& operand, u32 lowest) {
  return !operand.is_constant && operand.slot >= slot_at(first_index_ + lowest);
}

// Moves an entry that is in its own slot, or names nothing that will move.
void Operands::relocate(u32 from, u32 to) {
  entries_[to] = entries_[from];
  if (!entries_[to].is_constant && entries_[to].slot == slot_at(first_index_ + from)) {
    settle(to);
  }
}

void Operands::duplicate(u32 count, u32 under) {
  const u32 top = depth_;
  const u32 bottom = top - count - under;
  if (under > 0) {
    for (u32 depth = bottom; depth < top; ++depth) {
      if (is_in_stack(entries_[depth], bottom)) {
        settle(depth);
      }
    }
  }
  depth_ += count;
  if (under == 0) {
    std::copy_n(entries_ + bottom, count, entries_ + top);
    return;
  }
  // With nothing stored beneath it, a value just computed can be written at the bottom at once.
  Operand value = entries_[top - count];
  const bool is_clear =
      std::none_of(entries_ + bottom, entries_ + top - count,
                   [&](const Operand& entry) { return is_in_stack(entry, bottom); });
  if (is_clear && width_of(value.kind) == count && is_in_stack(value, bottom) &&
      assembler_.redirect_result(value.slot, own_slot(bottom))) {
    entries_[top - count].slot = own_slot(bottom);
    std::copy_backward(entries_ + bottom, entries_ + top, entries_ + depth_);
    std::copy_n(entries_ + top, count, entries_ + bottom);
    return;
  }
  for (u32 depth = top; depth-- > bottom;) {
    relocate(depth, depth + count);
  }
  for (u32 index = 0; index < count; ++index) {
    relocate(top + index, bottom + index);
  }
}

void Operands::swap() {
  duplicate(1, 1);
  drop(1);
}

void Operands::take_on(std::span<const Type> stack) {
  depth_ = 0;
  for (const Type type : stack) {
    if (type != Type::upper) {
      const char kind = holds_reference(type) ? 'A' : is_wide(type) ? 'J' : 'I';
      push_alias(kind, result_slot(kind));
    }
  }
}

void Operands::mark_references(std::span<u8> map) const {
  for (u32 depth = 0; depth < depth_; ++depth) {
    const Operand& operand = entries_[depth];
    const u32 index = first_index_ + depth;
    if (operand.kind == 'A' && !operand.is_constant && operand.slot == slot_at(index)) {
      map[index / 8] |= static_cast<u8>(1U << index % 8);
    }
  }
}

}  // namespace vm
