"""What the README of the objects sample claims, beyond the output that it shows."""

import re

import pytest

from sde_testing import SANITIZERS, compile_and_run, find_program, run, write_files

PROGRAMS = ["objects", "objects_16_bits"]

# With an argument it reads the string through a pointer from before the second allocation.
STALE_POINTER = """
#include "heap.h"
#include "values.h"

static const objects_string_t* string_at(size_t depth) {
  return objects_string_from_object(to_object(peek(depth), objects_kind_STRING));
}

int main(int argc, char** argv) {
  (void)argv;
  heap_start(&stack, true);
  make_string("kept", 4);
  const objects_string_t* stale = string_at(0);
  make_table();
  return objects_string_get_length(argc > 1 ? stale : string_at(1)) == 4 ? 0 : 3;
}
"""


def printed_sizes(*command):
    return dict(line.split(": ") for line in run(*command).stdout.splitlines())


def readme_sizes(folder, column):
    text = (folder / "README.md").read_text(encoding="utf-8")
    table = re.search(r"^\| Bytes.*\n(\|.*\n)+", text, re.MULTILINE)[0]
    heading, _, *rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    index = heading.index(column)
    return {row[0]: row[index] for row in rows if row[index] != "none"}


@pytest.mark.parametrize("program, column", list(zip(PROGRAMS, ["Pointers", "16-bit offsets"])))
def test_readme_has_the_samples_sizes(program, column, built_sample):
    folder = built_sample("objects", "checked")
    assert readme_sizes(folder, column) == printed_sizes(folder / "build" / program, "--sizes")


def test_readme_has_luas_sizes(built_sample):
    folder = built_sample("objects", "checked")
    measured = printed_sizes(find_program("lua5.4"), folder / "lua_sizes.lua")
    assert readme_sizes(folder, "Lua 5.4") == measured


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_collection_at_every_allocation_changes_no_result(program, built_sample):
    path = built_sample("objects", "checked") / "build" / program
    result, _, live = run(path).stdout.splitlines()
    stressed_result, counts, stressed_live = run(path, "--stress").stdout.splitlines()
    assert (stressed_result, stressed_live) == (result, live)
    assert re.match(r"([1-9]\d*) allocations and \1 collections", counts)


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_old_space_is_poisoned(program, built_sample, tmp_path):
    folder = built_sample("objects", "checked")
    sources = write_files(tmp_path, {"stale.c": STALE_POINTER})
    sources += [folder / "heap.c", folder / "values.c"]
    flags = [*SANITIZERS, f"-I{folder}", f"-I{folder}/build/{program}_types.sde"]
    compile_and_run(sources, tmp_path / "stale", flags)
    assert "use-after-poison" in run(tmp_path / "stale", "stale", status=1).stderr
