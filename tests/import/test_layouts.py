"""Under `--layout c`, an imported type has the compiler's sizes, offsets and bit positions."""

import pytest
from importing import Toolchain, assert_round_trip
from random_records import random_records
from sde_testing import COMPILERS, TEST_ALL

NATIVE = [
    Toolchain(compiler, (version,))
    for compiler in ("gcc", "clang")
    for version in ("-gdwarf-4", "-gdwarf-5")
]
# clang needs no library to compile for these.
FOREIGN = [
    Toolchain("clang", ("--target=aarch64-linux-gnu",), "aarch64"),
    Toolchain("clang", ("--target=arm-linux-gnueabihf", "-gdwarf-4"), "arm"),
    Toolchain("clang", ("--target=i686-linux-gnu",), "i686"),
    Toolchain("clang", ("--target=msp430",), "msp430"),
    Toolchain("clang", ("--target=riscv32",), "riscv32"),
    Toolchain("clang", ("--target=riscv64",), "riscv64"),
    Toolchain("clang", ("--target=sparcv9-linux-gnu",), "sparc64", is_big_endian=True),
]
STRICT = Toolchain("gcc", ("-gdwarf-4", "-gstrict-dwarf"))

AWKWARD = """
struct plain { char a; double b; short c; int d; };
struct reserved { char a; int : 32; int : 0; unsigned b : 3, : 2, c : 7; long : 64; };
struct straddling { char a : 3; int b : 32; long c : 60; } __attribute__((packed));
struct one_packed { long a; char b; int c __attribute__((packed)); };
struct packed_aligned { char a; int b; } __attribute__((packed, aligned(4)));
struct seems_plain { int a, b; } __attribute__((packed));
struct holder { char a; struct seems_plain b; long c; };
struct inner_packed { char a; struct __attribute__((packed)) { char b; int c; }; int d; };
#pragma pack(2)
struct pack_two { char a; long b; char c; union { int d; char e[5]; } f; };
#pragma pack()
struct over_aligned { char a; _Alignas(64) char b; };
struct lines { char a; struct __attribute__((aligned(64))) { long count; } slots[3]; };
struct aligned_member { char a; struct { int b; } c __attribute__((aligned(16))); char d; };
struct page { char a; char b __attribute__((aligned(4096))); };
typedef int wide __attribute__((aligned(16)));
struct of_wide { char a; wide b; char c; };
union widened { char a; int : 24; };
union bits { unsigned a : 3; struct { char b : 2; short : 0; char c : 2; }; };
struct empty_middle { char a; long nothing[0]; char b; };
struct flexible { long a; char b; short rest[]; };
struct ends_flexible { char a; struct flexible b; };
struct hides_flexible { struct flexible a, b[2]; char c; };
struct packed_flexible { char a; struct flexible b; } __attribute__((packed));
struct rows { char a; struct { int b; char c; } rest[][2]; };
struct foreign { char a; long double b; __int128 c; double _Complex d; };
struct vector { char a; float b __attribute__((vector_size(32))); };
"""

ATOMIC = """
struct three { char bytes[3]; };
struct pair { int a, b; };
struct atomics { char a; _Atomic struct three b[2]; char c; _Atomic struct pair d; char e; };
"""


@pytest.mark.parametrize("toolchain", [*NATIVE, STRICT], ids=str)
def test_awkward_types(tmp_path, toolchain):
    imported = assert_round_trip(tmp_path, AWKWARD, toolchain)
    assert "@at" not in imported.text
    imported.assert_header_compiles("c")
    imported.assert_header_compiles("compact")


@pytest.mark.parametrize("compiler", COMPILERS)
def test_atomics(tmp_path, compiler):
    assert_round_trip(tmp_path, ATOMIC, Toolchain(compiler, ("-gdwarf-5",)))


@pytest.mark.parametrize("toolchain", [*NATIVE, STRICT, *FOREIGN], ids=str)
def test_random_records(tmp_path, toolchain):
    sample = random_records(str(toolchain), 2000 if TEST_ALL else 150)
    imported = assert_round_trip(tmp_path, sample.source, toolchain)
    assert sample.members_missing_from(imported.layouts("c")) == []


def test_header_of_random_records_compiles(tmp_path):
    imported = assert_round_trip(tmp_path, random_records("header", 100).source)
    imported.assert_header_compiles("c")
    imported.assert_header_compiles("compact")


def test_requested_alignments_are_kept(tmp_path):
    layouts = assert_round_trip(tmp_path, AWKWARD).layouts("compact")
    expected = {"packed_aligned": 4, "over_aligned": 64, "lines": 64, "page": 4096, "of_wide": 16}
    expected |= {"foreign": 16, "vector": 32}
    assert {name: layouts[name]["align"] for name in expected} == expected


def test_compact_may_reorder_and_drops_padding(tmp_path):
    imported = assert_round_trip(tmp_path, AWKWARD)
    as_c = imported.layouts("c")
    compact = imported.layouts("compact")
    assert (as_c["plain"]["size"], compact["plain"]["size"]) == (24, 16)
    assert (as_c["reserved"]["size"], compact["reserved"]["size"]) == (24, 3)
