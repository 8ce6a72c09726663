#pragma once

#include <cstdint>

// What sdec refuses to read. docs/language.md states each of these.
namespace sde::limits {

inline constexpr std::uint64_t kFileBytes = std::uint64_t{64} << 20;
inline constexpr std::uint32_t kNesting = 256;
inline constexpr std::uint32_t kMembers = 1'000'000;
// C promises 127 parameters, and an allocator has up to three of its own.
inline constexpr std::uint32_t kAllocatorArguments = 120;
// The most that GCC accepts.
inline constexpr std::uint64_t kAlignment = std::uint64_t{1} << 28;
// No 64-bit processor gives a program more, and sizes in bits still fit a word.
inline constexpr std::uint64_t kObjectBytes = std::uint64_t{1} << 56;
inline constexpr std::uint32_t kErrors = 1000;

}  // namespace sde::limits
