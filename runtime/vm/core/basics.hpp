// The vocabulary of the machine, and its stated limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// For what the interpreter's loop is made of: its registers must never have an address.
#define VM_INLINE [[gnu::always_inline]] inline

namespace vm {

using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using usize = std::size_t;
using Text = std::string_view;

// An instruction names a slot or a field by a 16-bit offset.
inline constexpr u32 kMostFrameBytes = 65528;
inline constexpr u32 kMostInstanceBytes = 65528;
// Loading recurses on the host's stack, once for each supertype.
inline constexpr u32 kMostInheritance = 100;
// Choosing among default methods compares every pair of a class's interfaces.
inline constexpr u32 kMostInterfaces = 255;
// A method's frames and handlers can ask for work that grows with the cube of its size.
inline constexpr u32 kMostVerifierSteps = 1U << 28;
// The classes of call sites repeat their host's texts. This is for each byte of its file.
inline constexpr u32 kMostCallSiteBytes = 512;
inline constexpr u32 kMostDimensions = 255;
inline constexpr u32 kOldestClassVersion = 51;

// The end of each stack is kept for making a StackOverflowError.
inline constexpr u32 kStackReserve = 768;
inline constexpr u32 kLeastStackBytes = 2048;
inline constexpr u32 kMostStackBytes = 1U << 30;
inline constexpr u32 kDefaultStackBytes = 8192;

template <typename Number>
constexpr Number round_up(Number value, usize multiple) {
  return static_cast<Number>((value + multiple - 1) / multiple * multiple);
}

// Unlike substr, these cannot throw. The counts are within the text.
constexpr Text prefix(Text text, usize count) {
  return {text.begin(), text.begin() + count};
}

constexpr Text after(Text text, usize count) {
  return {text.data() + count, text.size() - count};
}

enum Access : u16 {
  kPublic = 0x1,
  kPrivate = 0x2,
  kProtected = 0x4,
  kStatic = 0x8,
  kFinal = 0x10,
  kSuper = 0x20,
  kSynchronized = 0x20,
  kVolatile = 0x40,
  kBridge = 0x40,
  kTransient = 0x80,
  kNative = 0x100,
  kInterface = 0x200,
  kAbstract = 0x400,
  kStrict = 0x800,
  kSynthetic = 0x1000,
  kAnnotation = 0x2000,
  kEnum = 0x4000,
  kModule = 0x8000,
};

}  // namespace vm
