"""A header compiles without warnings for its own target, and not at all for a different one."""

import re
from pathlib import Path

import pytest
from compilers import AUTHORITIES, compile_for, listed_targets
from sde_testing import sdec, write_files

HERE = Path(__file__).parent
# The other GCCs are installed without their C++ front end, or predate C++17.
WITH_CXX = {"x86_64", "x86_64-windows", "i686", "wasm32", "msp430"}


@pytest.mark.parametrize("policy", ["compact", "c", "packed"])
@pytest.mark.parametrize("target", AUTHORITIES)
def test_header_compiles_for_its_target(target, policy, tmp_path):
    sdec("generate", HERE / "tour.idl", "--target", target, "--layout", policy, "-o", tmp_path)
    source = ("-I", tmp_path, HERE / "tour.c")
    result = compile_for(target, *source, "-O2", "-c", "-o", tmp_path / "tour.o")
    assert result.stderr == ""
    if target in WITH_CXX:
        assert compile_for(target, *source, "-fsyntax-only", language="c++").stderr == ""


@pytest.fixture(scope="module")
def every_header(tmp_path_factory):
    """A source that includes one module for each target."""
    folder = tmp_path_factory.mktemp("headers")
    for index, target in enumerate(AUTHORITIES):
        files = write_files(folder, {f"m{index}.idl": "typedef t { u8 byte; }"})
        sdec("generate", *files, "--target", target, "-o", folder)
    includes = "".join(f'#include "m{index}.h"\n' for index in range(len(AUTHORITIES)))
    return write_files(folder, {"all.c": includes})[0]


@pytest.mark.parametrize("target", AUTHORITIES)
def test_only_headers_for_like_targets_compile(target, every_header):
    # The greatest alignment only chooses that of an opaque, which the header then states.
    abis = {name: (*row[:4], row[5]) for name, row in listed_targets().items()}
    errors = compile_for(target, "-fsyntax-only", every_header, status=1).stderr
    refused = set(re.findall(r"error: .*generated for ([\w-]+);", errors))
    assert refused == {name for name, abi in abis.items() if abi != abis[target]}
