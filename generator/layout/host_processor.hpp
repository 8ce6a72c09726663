#pragma once

namespace sde {

// The known target that is named after the processor for which this is compiled. A system or a
// flag can still give that processor another ABI.
inline constexpr const char* kHostProcessor =
#if defined(_WIN64) && (defined(__x86_64__) || defined(_M_X64))
    "x86_64-windows";
#elif defined(__x86_64__)
    "x86_64";
#elif defined(__i386__)
    "i686";
#elif defined(__aarch64__)
    "aarch64";
#elif defined(__arm__)
    "arm";
#elif defined(__riscv) && __riscv_xlen == 64
    "riscv64";
#elif defined(__riscv)
    "riscv32";
#elif defined(__sparc__)
    "sparc64";
#elif defined(__wasm32__)
    "wasm32";
#elif defined(__m68k__)
    "m68k";
#elif defined(__MSP430__)
    "msp430";
#elif defined(__AVR__)
    "avr";
#else
    "";
#endif

}  // namespace sde
