#include "loader/bytecode.hpp"

#include <bit>
#include <utility>

namespace vm {
namespace {

// The first opcode of each family.
enum Opcode : u32 {
  kAconstNull = 1,
  kIconstM1,
  kLconst0 = 9,
  kFconst0 = 11,
  kDconst0 = 14,
  kBipush = 16,
  kSipush,
  kLdc,
  kLdcW,
  kLdc2W,
  kIload,
  kIload0 = 26,
  kIaload = 46,
  kIstore = 54,
  kIstore0 = 59,
  kIastore = 79,
  kPop = 87,
  kDup = 89,
  kSwap = 95,
  kIadd,
  kIneg = 116,
  kIshl = 120,
  kIand = 126,
  kIinc = 132,
  kI2l,
  kLcmp = 148,
  kIfeq = 153,
  kIfIcmpeq = 159,
  kIfAcmpeq = 165,
  kGoto = 167,
  kTableswitch = 170,
  kLookupswitch,
  kIreturn,
  kGetstatic = 178,
  kInvokeinterface = 185,
  kInvokedynamic,
  kNew,
  kNewarray,
  kAnewarray,
  kArraylength,
  kAthrow,
  kCheckcast,
  kInstanceof,
  kMonitorenter,
  kMonitorexit,
  kWide,
  kMultianewarray,
  kIfnull,
  kIfnonnull,
  kGotoW = 200,
};

// In the order that most families have.
constexpr const char* kTypes = "IJFDABCS";

class Decoder {
 public:
  Decoder(Bytes code, u32 at) : reader_(code.subspan(at)), size_(code.size()), out_{at} {}

  Bytecode decode() {
    u32 opcode = reader_.byte();
    is_wide_ = opcode == kWide;
    opcode = is_wide_ ? reader_.byte() : opcode;
    if (opcode < kIload) {
      decode_constant(opcode);
    } else if (opcode < kIadd) {
      decode_move(opcode);
    } else if (opcode < kIfeq) {
      decode_arithmetic(opcode);
    } else if (opcode < kGetstatic || opcode >= kIfnull) {
      decode_control(opcode);
    } else {
      decode_object(opcode);
    }
    out_.next = static_cast<u32>(size_ - reader_.rest().size());
    out_.action = reader_.has_overrun() || is_wide_ ? Action::invalid : out_.action;
    return out_;
  }

 private:
  void set(Action action, char type = 0, u32 operand = 0, i32 second = 0) {
    out_.action = action;
    out_.type = type;
    out_.operand = operand;
    out_.second = second;
  }

  void push(char type, u64 bits) {
    set(Action::push, type);
    out_.bits = bits;
  }

  void compute(Op op, char left, char right, char result) {
    set(right != 0 ? Action::binary : Action::unary, left);
    out_.op = op;
    out_.right = right;
    out_.result = result;
  }

  // Takes up the `wide` that may have come before.
  u32 local() { return std::exchange(is_wide_, false) ? reader_.half() : reader_.byte(); }
  u32 near_target() { return out_.at + static_cast<u32>(static_cast<i16>(reader_.half())); }

  void decode_constant(u32 opcode) {
    if (opcode == 0) {
      set(Action::nothing);
    } else if (opcode == kAconstNull) {
      push('A', 0);
    } else if (opcode < kLconst0) {
      push('I', opcode - kIconstM1 - 1);
    } else if (opcode < kFconst0) {
      push('J', opcode - kLconst0);
    } else if (opcode < kDconst0) {
      push('F', std::bit_cast<u32>(static_cast<float>(opcode - kFconst0)));
    } else if (opcode < kBipush) {
      push('D', std::bit_cast<u64>(opcode == kDconst0 ? 0.0 : 1.0));
    } else if (opcode < kLdc) {
      push('I', static_cast<u32>(opcode == kBipush ? static_cast<i8>(reader_.byte())
                                                   : static_cast<i16>(reader_.half())));
    } else {
      const u32 index = opcode == kLdc ? reader_.byte() : reader_.half();
      set(Action::push_constant, 0, index, opcode == kLdc2W ? 2 : 1);
    }
  }

  void decode_move(u32 opcode) {
    if (opcode < kIload0) {
      set(Action::load, kTypes[opcode - kIload], local());
    } else if (opcode < kIaload) {
      set(Action::load, kTypes[(opcode - kIload0) / 4], (opcode - kIload0) % 4);
    } else if (opcode < kIstore) {
      set(Action::load_element, kTypes[opcode - kIaload]);
    } else if (opcode < kIstore0) {
      set(Action::store, kTypes[opcode - kIstore], local());
    } else if (opcode < kIastore) {
      set(Action::store, kTypes[(opcode - kIstore0) / 4], (opcode - kIstore0) % 4);
    } else if (opcode < kPop) {
      set(Action::store_element, kTypes[opcode - kIastore]);
    } else if (opcode < kDup) {
      set(Action::pop, 0, opcode - kPop + 1);
    } else if (opcode < kSwap) {
      set(Action::duplicate, 0, (opcode - kDup) / 3 + 1, static_cast<i32>((opcode - kDup) % 3));
    } else {
      set(Action::swap);
    }
  }

  // Our opcodes come in the same orders, each followed by its form with a constant.
  void decode_arithmetic(u32 opcode) {
    constexpr Op kAdds[] = {Op::add_int, Op::add_long, Op::add_float, Op::add_double};
    const char type = kTypes[opcode % 4];
    const char integer = kTypes[opcode % 2];
    if (opcode < kIneg) {
      compute(kAdds[opcode % 4] + 2 * ((opcode - kIadd) / 4), type, type, type);
    } else if (opcode < kIshl) {
      compute(Op::negate_int + opcode % 4, type, 0, type);
    } else if (opcode < kIand) {
      const Op first = integer == 'I' ? Op::shift_left_int : Op::shift_left_long;
      compute(first + (opcode - kIshl) / 2 * 2, integer, 'I', integer);
    } else if (opcode < kIinc) {
      const Op first = integer == 'I' ? Op::and_int : Op::and_long;
      compute(first + (opcode - kIand) / 2 * 2, integer, integer, integer);
    } else if (opcode == kIinc) {
      const bool is_wide = is_wide_;
      const u32 index = local();
      set(Action::increment, 'I', index,
          is_wide ? static_cast<i16>(reader_.half()) : static_cast<i8>(reader_.byte()));
    } else if (opcode < kLcmp) {
      const u32 index = opcode - kI2l;
      compute(Op::int_to_long + index, "IIIJJJFFFDDDIII"[index], 0, "JFDIFDIJDIJFIII"[index]);
    } else {
      const char compared = "JFFDD"[opcode - kLcmp];
      compute(Op::compare_long + (opcode - kLcmp), compared, compared, 'I');
    }
  }

  void decode_switch(bool is_dense) {
    reader_.take(3 - out_.at % 4);
    const u32 otherwise = out_.at + reader_.word();
    const auto first = static_cast<i32>(reader_.word());
    const i64 count = is_dense ? i64{static_cast<i32>(reader_.word())} - first + 1 : first;
    if (count >= (is_dense ? 1 : 0) && count <= UINT16_MAX) {
      set(Action::choose, 'I', otherwise);
      out_.cases = {reader_.take(static_cast<usize>(count) * (is_dense ? 4 : 8)), is_dense, first,
                    out_.at};
    }
  }

  // jsr and ret may not appear since Java 7, and stay invalid.
  void decode_control(u32 opcode) {
    if (opcode < kIfIcmpeq) {
      set(Action::branch_one, 'I', near_target(), static_cast<i32>(opcode - kIfeq));
    } else if (opcode < kIfAcmpeq) {
      set(Action::branch_two, 'I', near_target(), static_cast<i32>(opcode - kIfIcmpeq));
    } else if (opcode < kGoto) {
      set(Action::branch_two, 'A', near_target(), static_cast<i32>(opcode - kIfAcmpeq));
    } else if (opcode == kIfnull || opcode == kIfnonnull) {
      set(Action::branch_one, 'A', near_target(), static_cast<i32>(opcode - kIfnull));
    } else if (opcode == kGoto || opcode == kGotoW) {
      set(Action::jump, 0, opcode == kGoto ? near_target() : out_.at + reader_.word());
    } else if (opcode == kTableswitch || opcode == kLookupswitch) {
      decode_switch(opcode == kTableswitch);
    } else if (opcode >= kIreturn && opcode < kGetstatic) {
      set(Action::leave, "IJFDAV"[opcode - kIreturn]);
    }
  }

  void decode_object(u32 opcode) {
    if (opcode <= kNew) {
      const auto first = static_cast<u32>(Action::get_static);
      set(static_cast<Action>(first + opcode - kGetstatic), 0, reader_.half());
    } else if (opcode == kNewarray) {
      const u32 index = reader_.byte() - 4;
      set(index < 8 ? Action::new_array : Action::invalid, "ZCFDBSIJ"[index % 8]);
    } else if (opcode == kAnewarray) {
      set(Action::new_array, 'A', reader_.half());
    } else if (opcode == kArraylength || opcode == kAthrow) {
      set(opcode == kAthrow ? Action::throw_object : Action::array_length);
    } else if (opcode == kCheckcast || opcode == kInstanceof) {
      set(opcode == kCheckcast ? Action::cast : Action::instance_of, 0, reader_.half());
    } else if (opcode == kMonitorenter || opcode == kMonitorexit) {
      set(Action::monitor);
      out_.op = opcode == kMonitorenter ? Op::monitor_enter : Op::monitor_exit;
    } else if (opcode == kMultianewarray) {
      const u32 index = reader_.half();
      set(Action::new_arrays, 0, index, static_cast<i32>(reader_.byte()));
    }
    if (opcode == kInvokeinterface || opcode == kInvokedynamic) {
      out_.second = static_cast<i32>(reader_.byte());
      const bool has_zeros =
          reader_.byte() == 0 && (opcode == kInvokeinterface || out_.second == 0);
      out_.action = has_zeros ? out_.action : Action::invalid;
    }
  }

  Reader reader_;
  usize size_;
  Bytecode out_;
  bool is_wide_ = false;
};

}  // namespace

i32 Cases::key(u32 index) const {
  return static_cast<i32>(is_dense ? static_cast<u32>(lowest) + index
                                   : Reader(table.subspan(8 * index)).word());
}

u32 Cases::target(u32 index) const {
  return origin + Reader(table.subspan(is_dense ? 4 * index : 8 * index + 4)).word();
}

Bytecode decode(Bytes code, u32 at) {
  return Decoder(code, at).decode();
}

}  // namespace vm
