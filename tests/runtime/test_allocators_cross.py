"""The allocators with 16- and 32-bit sizes, and on a processor that traps on misalignment."""

from pathlib import Path

import pytest

from sde_testing import compile_strictly, find_program, run, sdec

HERE = Path(__file__).parent

# The compiler, its flags and the emulator.
TARGETS = {
    "avr": ("avr-gcc", ("-mmcu=atmega1284p", "-DSEEDS=2"), ("simavr", "-m", "atmega1284p")),
    "arm": ("arm-linux-gnueabihf-gcc", ("-static",), ("qemu-arm",)),
    "m68k": ("m68k-linux-gnu-gcc", ("-static",), ("qemu-m68k",)),
    "sparc64": ("sparc64-linux-gnu-gcc", ("-static",), ("qemu-sparc64",)),
}


@pytest.mark.parametrize("program", ["edges", "sequences"])
@pytest.mark.parametrize("target", TARGETS)
def test_program_passes(target, program, tmp_path):
    compiler, flags, (emulator, *options) = TARGETS[target]
    sdec("generate", HERE / "things.idl", "--target", target, "-o", tmp_path)
    output = tmp_path / f"{program}.elf"
    source = HERE / f"{program}.c"
    compile_strictly(source, "-Os", *flags, f"-I{tmp_path}", "-o", output, compiler=compiler)
    result = run(find_program(emulator), *options, output)
    assert "passed" in result.stdout + result.stderr
