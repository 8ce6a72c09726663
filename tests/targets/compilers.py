"""The compiler that is the authority on each target, and a way to ask it without running code."""

import re
from collections.abc import Sequence
from pathlib import Path

from sde_testing import Result, compile_strictly, find_compiler, run, sdec

# GCC where Debian has one. Nothing is linked, so one GCC can serve two targets.
AUTHORITIES = {
    "x86_64": ("x86_64-linux-gnu-gcc",),
    "x86_64-windows": ("clang", "--target=x86_64-pc-windows-msvc"),
    "aarch64": ("aarch64-linux-gnu-gcc",),
    "riscv64": ("riscv64-linux-gnu-gcc",),
    "sparc64": ("sparc64-linux-gnu-gcc",),
    "i686": ("x86_64-linux-gnu-gcc", "-m32"),
    "arm": ("arm-linux-gnueabihf-gcc",),
    "riscv32": ("riscv64-linux-gnu-gcc", "-march=rv32imac", "-mabi=ilp32"),
    "wasm32": ("clang", "--target=wasm32"),
    "m68k": ("m68k-linux-gnu-gcc",),
    "msp430": ("clang", "--target=msp430"),
    "avr": ("avr-gcc", "-mmcu=atmega1284p"),
}

_PRELUDE = """\
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#define BYTES_OF(n) (uint32_t)(n) & 255, (uint32_t)(n) >> 8 & 255, (uint32_t)(n) >> 16 & 255
"""


def listed_targets() -> dict[str, list[str]]:
    """Each row of `sdec targets`, from u16 to the byte order."""
    rows = [line.split() for line in sdec("targets").stdout.splitlines()[1:]]
    return {row[0]: row[1:7] for row in rows if row[0] != "host"}


def compile_for(
    target: str, *arguments: str | Path, language: str = "c", status: int | None = 0
) -> Result:
    """Compiles strictly, without the target's C library."""
    compiler, *flags = AUTHORITIES[target]
    return compile_strictly(
        *flags, "-ffreestanding", *arguments, compiler=compiler, language=language, status=status
    )


class Probe:
    """Constants for a compiler to work out. Each is followed by a mark, by which it is found in an
    object file of any format."""

    def __init__(self, declarations: str = "") -> None:
        self._lines = [_PRELUDE, declarations]
        self._marks: dict[str, int] = {}
        self._object = b""
        self._ends: dict[int, int] = {}

    def ask_image(self, key: str, c_type: str, initialiser: str) -> None:
        mark = self._marks[key] = len(self._marks)
        self._lines.append(
            f"struct {{ {c_type} value; char mark[16]; }} probe{mark} = "
            f'{{ {initialiser}, "<probe {mark}>" }};'
        )

    def ask_numbers(self, key: str, expressions: Sequence[str]) -> None:
        values = ", ".join(f"BYTES_OF({expression})" for expression in expressions)
        holder = f"struct {{ uint8_t bytes[{3 * len(expressions)}]; }}"
        self.ask_image(key, holder, f"{{{{ {values} }}}}")

    def compile(self, target: str, folder: Path) -> None:
        source = folder / "probe.c"
        output = folder / "probe.o"
        source.write_text("\n".join(self._lines) + "\n", encoding="utf-8")
        compiler, *flags = AUTHORITIES[target]
        driver = find_compiler(compiler)
        run(driver, *flags, "-std=gnu11", "-ffreestanding", "-w", "-c", source, "-o", output)
        self._object = output.read_bytes()
        marks = re.finditer(rb"<probe (\d+)>", self._object)
        self._ends = {int(mark[1]): mark.start() for mark in marks}

    def image(self, key: str, size: int) -> bytes:
        end = self._ends[self._marks[key]]
        return self._object[end - size:end]

    def numbers(self, key: str, count: int) -> list[int]:
        image = self.image(key, 3 * count)
        return [int.from_bytes(image[at:at + 3], "little") for at in range(0, len(image), 3)]
