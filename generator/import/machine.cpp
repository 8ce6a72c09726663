#include "import/machine.hpp"

#include <fmt/core.h>

#include <array>

namespace sde::dwarf {
namespace {

struct Machine {
  GElf_Half number;
  unsigned char elf_class;
  std::string_view target;
};

constexpr auto kMachines = std::to_array<Machine>({
    {EM_X86_64, ELFCLASS64, "x86_64"},
    {EM_AARCH64, ELFCLASS64, "aarch64"},
    {EM_RISCV, ELFCLASS64, "riscv64"},
    {EM_SPARCV9, ELFCLASS64, "sparc64"},
    {EM_386, ELFCLASS32, "i686"},
    {EM_ARM, ELFCLASS32, "arm"},
    {EM_RISCV, ELFCLASS32, "riscv32"},
    {EM_68K, ELFCLASS32, "m68k"},
    {EM_MSP430, ELFCLASS32, "msp430"},
    {EM_AVR, ELFCLASS32, "avr"},
});

}  // namespace

Target target_of(const GElf_Ehdr& header) {
  const unsigned char elf_class = header.e_ident[EI_CLASS];
  const Endian endian = header.e_ident[EI_DATA] == ELFDATA2MSB ? Endian::big : Endian::little;
  Target target;
  target.pointer = elf_class == ELFCLASS64 ? Footprint{8, 8} : Footprint{4, 4};
  for (const Machine& machine : kMachines) {
    if (machine.number == header.e_machine && machine.elf_class == elf_class) {
      target = find_target(machine.target).value();
    }
  }
  if (target.name.empty() || target.endian != endian) {
    target.endian = endian;
    target.name = fmt::format("ELF machine {} ({}-bit, {}-endian)", header.e_machine,
                              target.pointer.size * 8, endian == Endian::big ? "big" : "little");
  }
  return target;
}

}  // namespace sde::dwarf
