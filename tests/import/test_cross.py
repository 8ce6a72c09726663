"""Objects from GCC's cross compilers, whose rules for bit-fields are not all clang's."""

import pytest
from importing import Toolchain, assert_round_trip
from random_records import random_records
from sde_testing import TEST_ALL

TOOLCHAINS = [
    Toolchain("arm-linux-gnueabihf-gcc", (), "arm"),
    Toolchain("avr-gcc", ("-gdwarf-4",), "avr"),
    Toolchain("m68k-linux-gnu-gcc", (), "m68k", is_big_endian=True),
    Toolchain("sparc64-linux-gnu-gcc", ("-gdwarf-4",), "sparc64", is_big_endian=True),
    Toolchain("sparc64-linux-gnu-gcc", ("-gdwarf-5",), "sparc64", is_big_endian=True),
]


@pytest.mark.parametrize("toolchain", TOOLCHAINS, ids=str)
def test_random_records(tmp_path, toolchain):
    sample = random_records(str(toolchain), 2000 if TEST_ALL else 300)
    imported = assert_round_trip(tmp_path, sample.source, toolchain)
    assert f"for {toolchain.target}." in imported.idl.read_text()
    assert sample.members_missing_from(imported.layouts("c")) == []
