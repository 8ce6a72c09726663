"""The target follows the compiler and its flags. Nothing here is linked or run."""

import json

import pytest
from consumer import RECORD
from sde_testing import SDEC, SOURCE_DIR, find_compiler, sdec

CLANG_TRIPLES = {
    "x86_64": "x86_64-linux-gnu",
    "x86_64-windows": "x86_64-w64-mingw32",
    "aarch64": "aarch64-linux-gnu",
    "riscv64": "riscv64-unknown-elf",
    "sparc64": "sparc64-linux-gnu",
    "i686": "i686-linux-gnu",
    "arm": "thumbv7m-none-eabi",
    "riscv32": "riscv32-unknown-elf",
    "wasm32": "wasm32",
    "msp430": "msp430",
}
# clang and GCC disagree about these, and SDE follows GCC: see test_cross.py.
GCC_ONLY_TARGETS = {"m68k", "avr"}

SUBDIRECTORY = f"add_subdirectory([[{SOURCE_DIR}]] sde)"


def clang_for(triple):
    return [
        "-DCMAKE_SYSTEM_NAME=Generic",
        f"-DCMAKE_C_COMPILER={find_compiler('clang')}",
        f"-DCMAKE_C_COMPILER_TARGET={triple}",
        "-DCMAKE_C_FLAGS=-ffreestanding",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    ]


def describe(project, record_size, before="", arguments="", **keywords):
    """The library compiles only if its header is for this compiler and the record has that size."""
    project.describe(
        f"{before}\n"
        f"sde_add_library(types FILES m.idl {arguments})\n"
        "target_sources(types PRIVATE check.c)",
        **keywords,
    )
    check = f'#include "m.h"\n_Static_assert(sizeof(m_record_t) == {record_size}, "size");\n'
    project.write({"m.idl": RECORD, "check.c": check})


def test_every_target_of_sdec_is_covered():
    names = {line.split()[0] for line in sdec("targets").stdout.splitlines()[1:]}
    assert names == {*CLANG_TRIPLES, *GCC_ONLY_TARGETS}


@pytest.mark.parametrize("name", CLANG_TRIPLES)
def test_known_target_is_recognised(project, name):
    describe(project, {"i686": 12, "msp430": 10}.get(name, 16))
    assert f"SDE target: {name} " in project.configure(*clang_for(CLANG_TRIPLES[name]))
    project.build()


@pytest.mark.parametrize(
    "commands",
    [
        'string(APPEND CMAKE_C_FLAGS " -m32 -flto -Werror")',
        "set(CMAKE_BUILD_TYPE Release)\nset(CMAKE_C_FLAGS_RELEASE -m32)",
        "add_compile_options(-m32 $<$<CONFIG:Debug>:-m64>)",
        'add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-O1;-m32>")',
    ],
)
def test_flags_choose_the_target(project, commands):
    describe(project, 12, before=commands)
    assert "SDE target: i686 " in project.configure(*clang_for("x86_64-linux-gnu"))
    project.build()


def test_changed_flags_change_the_target(project):
    describe(project, 16)
    project.configure(*clang_for("x86_64-linux-gnu"))
    project.build()
    describe(project, 12, before="add_compile_options(-m32)")
    assert "SDE target: i686\n" in project.build()


@pytest.mark.parametrize(
    "triple, commands",
    [
        ("powerpc-linux-gnu", ""),
        ("aarch64_be-linux-gnu", ""),
        ("x86_64-linux-gnux32", ""),
        ("i686-linux-gnu", "add_compile_options(-malign-double)"),
    ],
)
def test_other_abi_is_measured(project, triple, commands):
    describe(project, 16, before=commands)
    assert "target.json" in project.configure(*clang_for(triple))
    project.build()
    project.configure()
    project.assert_next_build_does_nothing()


def test_compiler_that_cannot_be_measured_asks_for_a_target(project):
    describe(project, 16, before="add_compile_options(-U__BYTE_ORDER__)")
    assert "Give sde_add_library a TARGET" in project.configure(status=1)


def test_wrong_target_does_not_compile(project):
    describe(project, 10, arguments="TARGET avr")
    project.configure()
    assert "avr" in project.failed_build()


def test_target_file_is_read_again_when_it_changes(project):
    describe(project, 16)
    project.configure(*clang_for("powerpc-linux-gnu"))
    (measured,) = project.binary.rglob("target.json")
    description = json.loads(measured.read_text())
    project.write({"board.json": json.dumps(description)})
    describe(project, 16, arguments="TARGET board.json")
    project.build()
    project.write({"board.json": json.dumps({**description, "name": "second_board"})})
    assert "Building" in project.build()


def test_cross_build_of_the_subdirectory_needs_a_given_sdec(project):
    describe(project, 12, obtain=SUBDIRECTORY)
    message = project.configure(*clang_for("i686-linux-gnu"), status=1)
    assert "Set SDE_EXECUTABLE to the path of an sdec that runs on this machine" in message
    project.configure(f"-DSDE_EXECUTABLE={SDEC}")
    project.build()


def test_cross_build_refuses_a_package_for_another_machine(project):
    foreign = "set_target_properties(sde::sdec PROPERTIES SDE_RUNS_ON Linux-vax)"
    describe(project, 12, before=foreign)
    assert "is for Linux-vax" in project.configure(*clang_for("i686-linux-gnu"), status=1)
    project.configure(f"-DSDE_EXECUTABLE={SDEC}")
    assert str(SDEC) in project.build("--verbose")
