"""The C interface, through the host in embedding/, and what the machine asks of its host."""

import re

import pytest
from machines import CACHE, CONFIGURATIONS, HERE, outcome_of
from sde_java import compiled, sdevm
from sde_testing import BUILD_DIR, TEST_ALL, run

MODES = ("plain", "stress")
# The members that the hosted platform and the pre-loader add to the core.
HOSTED = ("hosted.cpp.o", "math.cpp.o", "preloader.cpp.o")
ALLOWED = re.compile(
    r"(mem(chr|cmp|cpy|move|set)|strlen|fmodf?|sqrt|_GLOBAL_OFFSET_TABLE_"
    r"|__stack_chk_fail|__(mem\w+_chk|popcountdi2|aarch64_\w+))"
)


@pytest.fixture(scope="module")
def guest():
    jar = BUILD_DIR / "lib" / "sde-realtime.jar"
    source = HERE / "embedding" / "Guest.java"
    return compiled([source], CACHE / "embedding", "-cp", jar) / "Guest.class"


def assert_host_passes(configuration, *arguments):
    host = BUILD_DIR / "tests" / "vm" / "embedding" / f"{sdevm(configuration).name}_host"
    outcome = outcome_of([host, *arguments])
    assert outcome.status == 0, outcome.stderr[-3000:]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_every_function(configuration, mode, guest):
    assert_host_passes(configuration, guest, mode)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_memory_may_run_out_anywhere(configuration, mode, guest):
    # Memory beside the heap is cut to multiples of 16. Each sample meets other sizes.
    stride = 16 * (11 + 2 * CONFIGURATIONS.index(configuration) + MODES.index(mode))
    stride *= 4 if configuration == "sanitized" else 1
    assert_host_passes(configuration, guest, mode, str(16 if TEST_ALL else stride))


@pytest.mark.parametrize("configuration", [name for name in CONFIGURATIONS if name != "sanitized"])
def test_the_core_needs_no_allocator_exceptions_or_rtti(configuration):
    archive = BUILD_DIR / "runtime" / "vm" / f"lib{sdevm(configuration).name}_machine.a"
    symbols = re.findall(r"\[(.+)\]: (\S+) (\w)", run("nm", "-APg", archive).stdout)
    defined = {name for _, name, kind in symbols if kind != "U"}
    needed = {name for member, name, kind in symbols if member not in HOSTED} - defined
    assert "sdevm_create" in defined and "memset" in needed
    assert [name for name in sorted(needed) if not ALLOWED.fullmatch(name)] == []
