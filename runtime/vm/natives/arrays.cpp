// Natives over ranges of arrays.
#include <algorithm>
#include <cstring>

#include "natives/list.hpp"

namespace vm::natives {
namespace {

// The part of a range that one step handles.
struct Stride {
  i32 from;
  i32 to;
  bool is_last;

  usize count() const { return static_cast<usize>(to - from); }
};

Stride stride_of(i32 from, i32 to) {
  const bool is_last = to - from <= static_cast<i32>(platform_stride());
  return {from, is_last ? to : from + static_cast<i32>(platform_stride()), is_last};
}

bool is_within(Ref array, i32 from, i64 count) {
  return from >= 0 && count >= 0 && from + count <= length_of(array);
}

// False if the native cannot go on yet, or has thrown. Either way it then gives Next::again.
bool can_use(Ref array, i32 from, i64 count) {
  if (is_null(array)) {
    raise(Trap::nullPointer);
    return false;
  }
  if (heap_settle(array)) {
    return false;
  }
  if (!is_within(array, from, count)) {
    raise(Trap::arrayIndex, {static_cast<u32>(from < 0 ? from : from + count), length_of(array)});
    return false;
  }
  return true;
}

// For a native that starts with an array, `from` and `to`.
bool can_use_range(Native call) {
  return can_use(call.get<Ref>(0), call.get<i32>(1), i64{call.get<i32>(2)} - call.get<i32>(1));
}

// Likewise, where another array and an index in it follow.
bool can_use_ranges(Native call) {
  return can_use_range(call) &&
         can_use(call.get<Ref>(3), call.get<i32>(4), call.get<i32>(2) - call.get<i32>(1));
}

// Ends a search that has got as far as `index`.
Next reached(Native call, const Stride& stride, i32 index) {
  if (index < stride.to || stride.is_last) {
    return call.give(index);
  }
  call.set(1, index);
  return Next::again;
}

// Applies a test to the pairs of two ranges, until it fails.
template <typename First, typename Second, typename Test>
Next walk_pairs(Native call, Test test) {
  const Stride stride = stride_of(call.get<i32>(1), call.get<i32>(2));
  const auto* first = reinterpret_cast<const First*>(elements_of(call.get<Ref>(0)).first);
  auto* second = reinterpret_cast<Second*>(elements_of(call.get<Ref>(3)).at(call.get<i32>(4)));
  i32 index = stride.from;
  while (index < stride.to && test(first[index], *second++)) {
    ++index;
  }
  call.set(4, call.get<i32>(4) + (index - stride.from));
  return reached(call, stride, index);
}

template <typename Element>
void fill_with(char* first, usize count, Element value) {
  std::fill_n(reinterpret_cast<Element*>(first), count, value);
}

// Stops at an element that does not fit, and gives how many were copied.
u32 copy_references(Ref from, u32 from_index, Ref to, u32 to_index, u32 count) {
  auto* source = locate<objects_references_t>(from);
  auto* target = locate<objects_references_t>(to);
  const Class element = class_of(to).component();
  const bool always_fits = is_subtype(class_of(from).component(), element);
  if (source == target && from_index < to_index) {
    for (u32 index = count; index-- > 0;) {
      const Ref value = objects_references_get_items(source, from_index + index);
      objects_references_set_items(target, to_index + index, value);
    }
    return count;
  }
  for (u32 index = 0; index < count; ++index) {
    const Ref value = objects_references_get_items(source, from_index + index);
    if (!always_fits && !is_null(value) && !is_subtype(class_of(value), element)) {
      return index;
    }
    objects_references_set_items(target, to_index + index, value);
  }
  return count;
}

bool are_alike(Class from, Class to) {
  return from.kind() != objects_kind_INSTANCE &&
         (from == to ||
          (from.kind() == objects_kind_REFERENCES && to.kind() == objects_kind_REFERENCES));
}

Next refuse_copy(Native call) {
  raise(Trap::badCopy,
        {call.get<u32>(0), call.get<u32>(1), call.get<u32>(2), call.get<u32>(3), call.get<u32>(4)});
  return Next::elsewhere;
}

}  // namespace

Next copy_array(Native call) {
  const Ref from = call.get<Ref>(0);
  const Ref to = call.get<Ref>(2);
  const i32 from_index = call.get<i32>(1);
  const i32 to_index = call.get<i32>(3);
  const i32 count = call.get<i32>(4);
  if (is_null(from) || is_null(to)) {
    return refuse_copy(call);
  }
  if (heap_settle(from) || heap_settle(to)) {
    return Next::again;
  }
  if (!are_alike(class_of(from), class_of(to)) || !is_within(from, from_index, count) ||
      !is_within(to, to_index, count)) {
    return refuse_copy(call);
  }
  const bool has_references = class_of(from).kind() == objects_kind_REFERENCES;
  // A barrier makes each reference cost as much as several numbers.
  const i32 piece = std::min(count, static_cast<i32>(platform_stride() / (has_references ? 4 : 1)));
  const bool is_backward = from.bits == to.bits && from_index < to_index;
  const i32 skipped = is_backward ? count - piece : 0;
  if (!has_references) {
    const Elements source = elements_of(from);
    std::memmove(elements_of(to).at(to_index + skipped), source.at(from_index + skipped),
                 static_cast<usize>(piece) * source.size);
  } else if (const auto wanted = static_cast<u32>(piece);
             copy_references(from, static_cast<u32>(from_index + skipped), to,
                             static_cast<u32>(to_index + skipped), wanted) != wanted) {
    return refuse_copy(call);
  }
  if (piece == count) {
    return Next::done;
  }
  call.set(1, from_index + (is_backward ? 0 : piece));
  call.set(3, to_index + (is_backward ? 0 : piece));
  call.set(4, count - piece);
  return Next::again;
}

Next fill_array(Native call) {
  if (!can_use_range(call)) {
    return Next::again;
  }
  const Stride stride = stride_of(call.get<i32>(1), call.get<i32>(2));
  const Elements elements = elements_of(call.get<Ref>(0));
  char* first = elements.at(stride.from);
  const i64 bits = call.get<i64>(3);
  if (elements.size == 1) {
    fill_with(first, stride.count(), static_cast<i8>(bits));
  } else if (elements.size == 2) {
    fill_with(first, stride.count(), static_cast<i16>(bits));
  } else if (elements.size == 4) {
    fill_with(first, stride.count(), static_cast<i32>(bits));
  } else {
    objects_wide_t wide;
    objects_wide_set_integer(&wide, bits);
    fill_with(first, stride.count(), wide);
  }
  call.set(1, stride.to);
  return stride.is_last ? Next::done : Next::again;
}

Next find_mismatch(Native call) {
  if (!can_use_ranges(call)) {
    return Next::again;
  }
  const Stride stride = stride_of(call.get<i32>(1), call.get<i32>(2));
  const Elements elements = elements_of(call.get<Ref>(0));
  const char* first = elements.at(stride.from);
  const char* second = elements_of(call.get<Ref>(3)).at(call.get<i32>(4));
  const usize bytes = stride.count() * elements.size;
  const usize same =
      std::memcmp(first, second, bytes) == 0
          ? bytes
          : static_cast<usize>(std::mismatch(first, first + bytes, second).first - first);
  const auto count = static_cast<i32>(same >> std::countr_zero(elements.size));
  call.set(4, call.get<i32>(4) + count);
  return reached(call, stride, stride.from + count);
}

Next hash_chars(Native call) {
  if (!can_use_range(call)) {
    return Next::again;
  }
  const Stride stride = stride_of(call.get<i32>(1), call.get<i32>(2));
  u32 hash = call.get<u32>(3);
  for (const u16 unit : std::span(chars_of(call.get<Ref>(0)) + stride.from, stride.count())) {
    hash = 31 * hash + unit;
  }
  call.set(1, stride.to);
  call.set(3, hash);
  return stride.is_last ? call.give(hash) : Next::again;
}

Next find_char(Native call) {
  if (!can_use_range(call)) {
    return Next::again;
  }
  const Stride stride = stride_of(call.get<i32>(1), call.get<i32>(2));
  const u16* chars = chars_of(call.get<Ref>(0));
  const u16* found = std::find(chars + stride.from, chars + stride.to, call.get<i32>(3));
  return reached(call, stride, static_cast<i32>(found - chars));
}

constexpr auto kCopyAscii = []<typename From, typename To>(From from, To& to) {
  if (from >= 0x80) {
    return false;
  }
  to = static_cast<To>(from);
  return true;
};

Next narrow_chars(Native call) {
  return can_use_ranges(call) ? walk_pairs<u16, u8>(call, kCopyAscii) : Next::again;
}

Next widen_bytes(Native call) {
  return can_use_ranges(call) ? walk_pairs<u8, u16>(call, kCopyAscii) : Next::again;
}

Next length_of_array(Native call) {
  return can_use(call.get<Ref>(0), 0, 0) ? call.give(length_of(call.get<Ref>(0))) : Next::again;
}

Next write_bytes(Native call) {
  const i32 from = call.get<i32>(2);
  if (!can_use(call.get<Ref>(1), from, call.get<i32>(3))) {
    return Next::again;
  }
  const Stride stride = stride_of(from, from + call.get<i32>(3));
  const Text bytes(bytes_of(call.get<Ref>(1)) + from, stride.count());
  const bool is_written = write_stream(call.get<i32>(0), bytes);
  call.set(2, stride.to);
  call.set(3, call.get<i32>(3) - (stride.to - from));
  return stride.is_last || !is_written ? call.give(is_written) : Next::again;
}

Next read_bytes(Native call) {
  if (!can_use(call.get<Ref>(0), call.get<i32>(1), call.get<i32>(2))) {
    return Next::again;
  }
  const sdevm_config& config = machine().config;
  char* bytes = bytes_of(call.get<Ref>(0)) + call.get<i32>(1);
  const usize capacity = call.get<u32>(2);
  return call.give(config.read != nullptr ? config.read(config.context, bytes, capacity)
                                          : platform_read(bytes, capacity));
}

Next decode_symbol(Native call) {
  const Text text = Symbol{call.get<u32>(0)}.text();
  const Ref chars = call.get<Ref>(1);
  if (!is_null(chars) && heap_settle(chars)) {
    return Next::again;
  }
  u32 at = call.get<u32>(2);
  u32 count = call.get<u32>(3);
  for (const u32 last = count + platform_stride(); at < text.size() && count < last; ++count) {
    const u32 lead = static_cast<u8>(text[at++]);
    const u32 tail = lead < 0xC0 ? 0 : lead < 0xE0 ? 1 : 2;
    u32 unit = lead & (0x7FU >> (tail == 0 ? 0 : tail + 1));
    for (u32 index = 0; index < tail && at < text.size(); ++index) {
      unit = unit << 6 | (static_cast<u8>(text[at++]) & 0x3FU);
    }
    if (!is_null(chars)) {
      chars_of(chars)[count] = static_cast<u16>(unit);
    }
  }
  call.set(2, at);
  call.set(3, count);
  return at < text.size() ? Next::again : call.give(count);
}

}  // namespace vm::natives
