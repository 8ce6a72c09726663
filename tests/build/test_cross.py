"""Cross builds with real GCC toolchains, in which the project says nothing about SDE's target."""

import pytest
from consumer import APPLICATION, RECORD, printing
from sde_testing import find_program, run


@pytest.mark.parametrize(
    "name, triple, record_size",
    [
        ("sparc64", "sparc64-linux-gnu", "16"),
        ("m68k", "m68k-linux-gnu", "10"),
        ("arm", "arm-linux-gnueabihf", "16"),
    ],
)
def test_program_runs_on_the_target(project, name, triple, record_size):
    project.describe("sde_add_library(types FILES m.idl)" + APPLICATION)
    project.write({"m.idl": RECORD, "main.c": printing("m.h", "sizeof(m_record_t)")})
    log = project.configure(
        "-DCMAKE_SYSTEM_NAME=Linux",
        f"-DCMAKE_C_COMPILER={find_program(f'{triple}-gcc')}",
        "-DCMAKE_EXE_LINKER_FLAGS=-static",
    )
    assert f"SDE target: {name} " in log
    project.build()
    assert run(find_program(f"qemu-{name}"), project.binary / "app").stdout == record_size


def test_avr_program_links(project):
    project.describe("sde_add_library(types FILES m.idl)" + APPLICATION)
    check = '_Static_assert(sizeof(m_record_t) == 10, "size");\n'
    project.write({"m.idl": RECORD, "main.c": printing("m.h", "1") + check})
    log = project.configure(
        "-DCMAKE_SYSTEM_NAME=Generic",
        f"-DCMAKE_C_COMPILER={find_program('avr-gcc')}",
        "-DCMAKE_C_FLAGS=-mmcu=atmega1284p",
    )
    assert "SDE target: avr " in log
    project.build()
