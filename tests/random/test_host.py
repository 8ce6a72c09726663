"""Random types on this machine. Each case has its own types: many are tried, each in one way."""

from random import Random

import pytest
from model import Target, World
from random_types import POLICIES, populate
from sde_testing import COMPILERS, SANITIZERS, write_files
from sources import source_files
from trial import SEEDS, STORAGES, Trial, layout_reports

BUILDS = {
    "sanitized": ("-O0", "-DSANITIZED", *SANITIZERS),
    "optimised": ("-O3", "-fstrict-aliasing", "-DNDEBUG"),
    # Checks keep some setters out of line, and GCC then reasons about the types that they store.
    "checked": ("-O2",),
}
WAYS = [(build, cc) for build in ("sanitized", "optimised") for cc in COMPILERS]
CASES = [(policy, *way) for policy in POLICIES for way in [*WAYS, ("checked", "gcc")]]


@pytest.mark.parametrize("policy, build, compiler", CASES)
@pytest.mark.parametrize("seed", SEEDS)
def test_objects_behave_as_their_model(tmp_path, seed, policy, build, compiler):
    turn = seed + CASES.index((policy, build, compiler)) + POLICIES.index(policy)
    storage = STORAGES[turn % len(STORAGES)]
    world = World(policy, Target(), storage)
    trial = Trial(tmp_path, world, f"{seed} {policy} {build} {compiler}", count=50)
    trial.build(compiler, *BUILDS[build])
    trial.run()
    if build == "sanitized":
        trial.compile_alone("red_private.h", compiler, "c++")
    else:
        trial.compile_alone("green.h", compiler, "c")


def test_the_random_types_use_every_form():
    """Guards against a change to the generator that would quietly test less."""
    random = Random(0)
    world = populate(World("compact", Target(), STORAGES[0]), random, 300)
    text = "".join(source_files(world, random).values())
    forms = (
        "union {|union(|union <m|union <ask|[<ask|[ask|[derived|(derived|][|inline |opaque(|fnptr|"
        ": 0;|default:|: ;|abstract|global|type t|@align|@at|@endian|@hot|@layout|@live|@name|"
        "@stored_offset|@trace|union word"
    )
    assert [form for form in forms.split("|") if form not in text] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_compact_is_never_larger_than_c(tmp_path, seed):
    random = Random(seed)
    world = populate(World("c", Target(), STORAGES[0]), random, 600)
    files = write_files(tmp_path, source_files(world, random))
    in_c = layout_reports(files, "--layout", "c")
    compact = layout_reports(files, "--layout", "compact")
    static = [name for name, report in in_c.items() if not report["dynamic"]]
    assert [name for name in static if compact[name]["size"] > in_c[name]["size"]] == []
    assert sum(compact[name]["size"] < in_c[name]["size"] for name in static) > 50
