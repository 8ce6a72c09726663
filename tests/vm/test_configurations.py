"""What docs/configurations.md says of each configuration in a heap of 64 KB."""

import re
from dataclasses import replace

import pytest
from differential import PROGRAMS, assert_behaves_as_on_jdk, classes
from machines import CONFIGURATIONS, on_vm

HEAP_BYTES = 64 * 1024
COLLECTION = re.compile(r"\[gc (\d+): [a-z -]+, (\d+) -> (\d+) bytes, pause (\d+\.\d+) ms\]")


def collector_log(configuration, *program):
    """The number, bytes before, bytes after and pause of each collection, and the last line."""
    command_line = [f"-Xmx{HEAP_BYTES}", "-verbose:gc", "-cp", classes(), *program]
    outcome = on_vm(*command_line, configuration=configuration)
    assert outcome.status == 0, outcome.stderr
    *lines, summary = outcome.stderr.splitlines()
    return [tuple(map(float, COLLECTION.fullmatch(line).groups())) for line in lines], summary


@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_verbose_gc_prints_each_collection_and_the_longest_pause(configuration):
    collections, summary = collector_log(configuration, "HeapShapes", "300")
    numbers, before, after, pauses = zip(*collections)
    # The program calls System.gc() 14 times.
    assert len(numbers) >= 14 and numbers == tuple(range(1, len(numbers) + 1))
    assert sum(after) < sum(before) and max(before) <= HEAP_BYTES
    assert summary == f"[gc: {len(numbers)} collections, longest pause {max(pauses):.3f} ms]"


@pytest.mark.parametrize("configuration, size", [("tiny", 8), ("default", 16)])
def test_the_bytes_of_an_object_with_two_references(configuration, size):
    def live_bytes(count):
        collections, _ = collector_log(configuration, "SmallObjects", str(count))
        return collections[-1][2]

    assert live_bytes(3000) - live_bytes(1000) == 2000 * size


@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_marking_is_right_when_its_stack_overflows(configuration):
    # The comb piles up 250 teeth, and this heap's mark stack has room for 128.
    program = PROGRAMS["HeapShapes"]
    markers = program.markers | {"heap": "64k", "args": "1500"}
    assert_behaves_as_on_jdk(replace(program, markers=markers), configuration)
