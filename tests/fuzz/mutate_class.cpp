#include "mutate_class.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "fuzz.hpp"
#include "loader/bytecode.hpp"

namespace vm::fuzz {
namespace {

using namespace std::string_view_literals;

// An insertion of this size keeps the tables of switches aligned.
constexpr u32 kGap = 4;

// Each leaves the types on the stack as they were, if it suits them at all.
constexpr Text kNeutralRuns[] = {
    "\x59\x57"sv,          // dup, pop
    "\x59\x5f\x57"sv,      // dup, swap, pop
    "\x5f\x5f"sv,          // swap, swap
    "\x5f"sv,              // swap
    "\x5a\x57\x5f"sv,      // dup_x1, pop, swap
    "\x5b\x57"sv,          // dup_x2, pop
    "\x5c\x5e\x58\x58"sv,  // dup2, dup2_x2, pop2, pop2
    "\x5d\x58"sv,          // dup2_x1, pop2
    "\x04\xbc\x0a\x57"sv,  // iconst_1, newarray int, pop
    "\x59\x4b"sv,          // dup, astore_0
    "\x59\x3c"sv,          // dup, istore_1
    "\x01\x4c"sv,          // aconst_null, astore_1
    "\x84\x00\x01"sv,      // iinc 0 1
    "\x59\x59\xc2\xc3"sv,  // dup, dup, monitorenter, monitorexit
};

class Mutator {
 public:
  Mutator(const ClassFile& file, unsigned seed)
      : file_(file),
        out_(sde::fuzz::as_text(file.bytes.data(), file.bytes.size())),
        chance_(seed) {}

  std::string mutate() {
    const bool has_code = pick_code();
    switch (has_code ? below(12) : below(2)) {
      case 0:
        edit_constant();
        break;
      case 1:
        edit_flags();
        break;
      case 2:
        edit_stack_map();
        break;
      case 3:
        edit_handler();
        break;
      case 4:
      case 5:
        edit_operand(any_instruction());
        break;
      case 6:
      case 7:
        replace_instruction(any_instruction());
        break;
      case 8:
        exchange_with_next(any_instruction());
        break;
      default:
        insert(any_instruction().at,
               below(3) != 0 ? kNeutralRuns[below(std::size(kNeutralRuns))] : any_run());
    }
    return out_;
  }

 private:
  u32 below(usize count) { return count != 0 ? static_cast<u32>(chance_() % count) : 0; }
  usize place_of(Bytes part) const { return static_cast<usize>(part.data() - file_.bytes.data()); }
  u32 get(usize place) const { return Reader(file_.bytes.subspan(place)).half(); }

  void put(usize place, u32 half) {
    out_[place] = static_cast<char>(half >> 8);
    out_[place + 1] = static_cast<char>(half);
  }

  // Also to the low half of a word, whose high half seldom changes in so small a file.
  void add(usize place, u32 amount) { put(place, get(place) + amount); }

  // Longer methods are likelier.
  bool pick_code() {
    Reader reader(file_.methods);
    usize total = 0;
    for (u32 count = reader.half(); count > 0; --count) {
      const Bytes attribute = file_.attribute(file_.read_member(reader).attributes, "Code");
      total += attribute.size();
      attribute_ = below(total) < attribute.size() ? attribute : attribute_;
    }
    Reader code_reader(attribute_);
    code_ = read_code(code_reader);
    for (u32 at = 0; at < code_.bytes.size(); at = instructions_.back().next) {
      instructions_.push_back(decode(code_.bytes, at));
    }
    return !instructions_.empty();
  }

  const Bytecode& any_instruction() { return instructions_[below(instructions_.size())]; }

  Text bytes_between(u32 start, u32 end) const {
    return sde::fuzz::as_text(code_.bytes.data() + start, end - start);
  }

  // Whole instructions that fit the gap.
  Text any_run() {
    const u32 start = any_instruction().at;
    u32 end = start;
    for (const Bytecode& next : instructions_) {
      end = next.at == end && next.next - start <= kGap ? next.next : end;
    }
    return bytes_between(start, end);
  }

  u32 constant_like(u32 index) {
    for (usize tries = 0; tries < file_.constants.size(); ++tries) {
      if (const u32 other = below(file_.constants.size()); file_.tag(other) == file_.tag(index)) {
        return other;
      }
    }
    return index;
  }

  void edit_constant() {
    const u32 index = below(file_.constants.size());
    const Tag tag = file_.tag(index);
    const usize place = file_.constants[index] + 1;
    if (tag == Tag::utf8) {
      const Text other = file_.utf8(constant_like(index));
      put(place, static_cast<u32>(other.size()));
      out_.replace(place + 2, file_.utf8(index).size(), other);
    } else if (tag == Tag::handle) {
      out_[place] = static_cast<char>(kGetField + below(kInvokeInterface));
      put(place + 1, constant_like(get(place + 1)));
    } else if (tag >= Tag::type) {
      const bool has_two = tag > Tag::string && tag != Tag::method_type;
      const usize part = place + (has_two ? 2 * below(2) : 0);
      put(part, constant_like(get(part)));
    } else if (tag != Tag::none) {
      put(place, static_cast<u32>(chance_()));
    }
  }

  void edit_flags() {
    Reader reader(below(2) == 0 ? file_.fields : file_.methods);
    const u32 count = reader.half();
    for (u32 skipped = below(count); skipped > 0; --skipped) {
      file_.read_member(reader);
    }
    // The class's own come before its name and its superclass's.
    const usize place =
        below(count + 1) != 0 ? place_of(reader.rest()) : place_of(file_.interfaces) - 6;
    put(place, get(place) ^ 1U << below(11));
  }

  // Small bytes are mostly the tags of types.
  void edit_stack_map() {
    const Bytes table = file_.attribute(code_.attributes, "StackMapTable");
    if (table.size() > 2) {
      const usize place = place_of(table) + 2 + below(table.size() - 2);
      const u8 old = file_.bytes[place];
      out_[place] = static_cast<char>(old < 7 ? below(7) : constant_like(old));
    }
  }

  void edit_handler() {
    if (!code_.handlers.empty()) {
      const usize part = below(code_.handlers.size() / 2);
      const usize place = place_of(code_.handlers) + 2 * part;
      put(place, part % 4 == 3 ? constant_like(get(place)) * below(2) : any_instruction().at);
    }
  }

  static bool is_branch(const Bytecode& bytecode) {
    return bytecode.action >= Action::branch_one && bytecode.action <= Action::jump;
  }

  void edit_operand(const Bytecode& bytecode) {
    const usize place = place_of(code_.bytes) + bytecode.at;
    const u32 length = bytecode.next - bytecode.at;
    if (is_branch(bytecode) && length == 3) {
      const Bytecode* other = &any_instruction();
      for (usize tries = 0; tries < instructions_.size() && !is_branch(*other); ++tries) {
        other = &any_instruction();
      }
      put(place + 1, other->operand - bytecode.at);
    } else if (bytecode.action >= Action::get_static && length >= 3) {
      put(place + 1, constant_like(bytecode.operand));
    } else {
      // Neighbouring opcodes, locals and constants are often of one kind.
      const usize part = place + (below(2) == 0 ? 0 : length - 1);
      out_[part] = static_cast<char>(file_.bytes[part] + below(9) - 4);
    }
  }

  void replace_instruction(const Bytecode& bytecode) {
    const u32 length = bytecode.next - bytecode.at;
    std::string bytes;
    for (u32 tries = below(16); tries > 0; --tries) {
      const Bytecode& other = any_instruction();
      if (other.next - other.at <= length && (bytes.empty() || other.action == bytecode.action)) {
        bytes = bytes_between(other.at, other.next);
      }
    }
    bytes.resize(length);
    out_.replace(place_of(code_.bytes) + bytecode.at, length, bytes);
  }

  void exchange_with_next(const Bytecode& bytecode) {
    if (bytecode.next < code_.bytes.size()) {
      char* start = out_.data() + place_of(code_.bytes);
      std::rotate(start + bytecode.at, start + bytecode.next,
                  start + decode(code_.bytes, bytecode.next).next);
    }
  }

  // What led to `at` leads to the new code.
  void move_targets(u32 at) {
    const auto shift = [at](u32 position) { return position > at ? kGap : 0; };
    for (const Bytecode& bytecode : instructions_) {
      const usize place = place_of(code_.bytes) + bytecode.at;
      const u32 own = shift(bytecode.at + 1);
      if (is_branch(bytecode)) {
        add(place_of(code_.bytes) + bytecode.next - 2, shift(bytecode.operand) - own);
      } else if (bytecode.action == Action::choose) {
        const Cases& cases = bytecode.cases;
        const usize stride = cases.is_dense ? 4 : 8;
        add(place + 6 - bytecode.at % 4, shift(bytecode.operand) - own);
        for (u32 index = 0; index < cases.count(); ++index) {
          add(place_of(cases.table) + stride * (index + 1) - 2, shift(cases.target(index)) - own);
        }
      }
    }
    for (usize part = 0; part < code_.handlers.size() / 2; ++part) {
      const usize place = place_of(code_.handlers) + 2 * part;
      add(place, part % 4 != 3 ? shift(get(place)) : 0);
    }
  }

  static void skip_types(Reader& reader, u32 count) {
    for (; count > 0 && !reader.has_overrun(); --count) {
      reader.take(reader.byte() >= 7 ? 2 : 0);
    }
  }

  // A frame's position counts from the one before it, so only the first after `at` changes.
  void move_frames(u32 at) {
    Reader reader(file_.attribute(code_.attributes, "StackMapTable"));
    reader.half();
    for (u32 position = 0; reader.rest().size() > 0; ++position) {
      const usize place = place_of(reader.rest());
      const u32 kind = reader.byte();
      position += kind < 128 ? kind % 64 : reader.half();
      if (position > at && kind < 128) {
        out_[place] = static_cast<char>(kind + kGap);
      } else if (position > at) {
        add(place + 1, kGap);
      }
      if (position > at) {
        return;
      }
      if (kind == 255) {
        skip_types(reader, reader.half());
        skip_types(reader, reader.half());
      } else {
        skip_types(reader, kind > 251 ? kind - 251 : kind / 64 == 1 || kind == 247 ? 1 : 0);
      }
    }
  }

  void insert(u32 at, Text run) {
    move_targets(at);
    move_frames(at);
    // The lengths of the attribute and of the code, and the depth of the stack.
    add(place_of(attribute_) - 2, kGap);
    add(place_of(code_.bytes) - 2, kGap);
    add(place_of(attribute_), 2);
    out_.insert(place_of(code_.bytes) + at, std::string(run).append(kGap - run.size(), '\0'));
  }

  const ClassFile& file_;
  std::string out_;
  std::minstd_rand chance_;
  Bytes attribute_;
  Code code_ = {};
  std::vector<Bytecode> instructions_;
};

}  // namespace

std::string mutate_class(const ClassFile& file, unsigned seed) {
  return Mutator(file, seed).mutate();
}

}  // namespace vm::fuzz
