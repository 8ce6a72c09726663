"""Random types through `sdec diff` and gdb, which know them only from the JSON report."""

import json
import re
from random import Random

import pytest
from model import Target, World
from random_types import POLICIES, populate
from sde_debugging import run_gdb
from sde_testing import find_compiler, run, sdec, write_files
from sources import source_files
from trial import HERE, SEEDS, STORAGES


def random_files(folder, seed, policy, count):
    random = Random(f"{seed} {policy}")
    world = populate(World(policy, Target(), STORAGES[0]), random, count)
    return write_files(folder, source_files(world, random))


def places(holder):
    return {
        member["path"]: (member["offset"], member["size"], places(member))
        for member in holder.get("members", [])
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_diff_names_every_type_in_which_a_member_moves(tmp_path, seed):
    files = random_files(tmp_path, seed, "c", 300)
    layouts = {}
    for policy in ("c", "compact"):
        report = sdec("layout", *files, "--layout", policy, "--format", "json").stdout
        (tmp_path / policy).write_text(report)
        assert sdec("diff", tmp_path / policy, tmp_path / policy).stdout == ""
        layouts[policy] = {each["name"]: places(each) for each in json.loads(report)["types"]}
    moved = {name for name in layouts["c"] if layouts["c"][name] != layouts["compact"][name]}
    lines = sdec("diff", tmp_path / "c", tmp_path / "compact", status=1).stdout.splitlines()
    assert len(moved) > 50 and moved <= {line.partition(":")[0] for line in lines}


def is_open_ended(name, types):
    """It ends in an array of derived length."""
    held = [member["type"] for member in types[name]["members"]]
    return any("derived " in each or each in types and is_open_ended(each, types) for each in held)


# Tries shapes until one is accepted, over memory whose other bytes are random.
MAKE = """
  static {name}_t *{name}_object;
  for (int attempt = 0; attempt < 500 && {name}_object == NULL; ++attempt) {{
    {name}_object = {name}_shape_at(next_block(), BLOCK{arguments});
  }}
  made({name}_object, {name}_object == NULL ? 0 : {name}_sizeof({name}_object));
"""
PROGRAM = """
#include <stdlib.h>
{includes}
enum {{ BLOCK = 1 << 14 }};
static _Alignas(4096) char block[BLOCK];
static void *next_block(void) {{
  for (size_t index = 0; index < 1024; ++index) block[index] = (char)(rand() % 4 * (rand() % 90));
  return block;
}}
void made(void *object, size_t size) {{}}
int main(void) {{ {objects} }}
"""
# The walk that measures an object is the one that finds its members.
COMPARE = """python
def compare(c_name, name):
    object = gdb.parse_and_eval(f"'main'::{c_name}_object")
    if object:
        script = gdb.default_visualizer(object.dereference()).__init__.__globals__
        report = gdb.objfiles()[0].pretty_printers[0]._report
        size = script["Walk"](report, name, script["Place"](int(object))).size()
        print("size", size == gdb.parse_and_eval("size"), name)
        gdb.execute(f"print *'main'::{c_name}_object")
"""


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("seed", SEEDS)
def test_gdb_measures_and_prints_dynamic_objects_as_c_does(tmp_path, seed, policy):
    files = random_files(tmp_path, seed, policy, 150)
    out = tmp_path / "out"
    sdec("generate", *files, "--layout", policy, "-o", out, "--gdb")
    report = json.loads(sdec("layout", *files, "--layout", policy, "--format", "json").stdout)
    headers = "".join(path.read_text() for path in out.glob("*.h"))
    shapes = dict(re.findall(r"#define (\w+)_SIZE_FOR\(([^)]+)\)", headers))
    names = {each["c_name"].removesuffix("_t"): each["name"] for each in report["types"]}
    # The functions of derived lengths are left undefined.
    types = {each["name"]: each for each in report["types"]}
    tried = [name for name in names if name in shapes and not is_open_ended(names[name], types)]
    objects = "".join(
        MAKE.format(name=name, arguments=", rand() % 5" * len(shapes[name].split(",")))
        for name in tried
    )
    includes = "".join(f'#include "{path.name}"\n' for path in out.glob("*_private.h"))
    sources = {"main.c": PROGRAM.format(includes=includes, objects=objects), "compare": COMPARE}
    main, compare = write_files(tmp_path, sources)
    flags = ("-g", "-DNDEBUG", "-I", out, "-I", HERE)
    run(find_compiler(), *flags, main, "-o", tmp_path / "main")
    commands = [f"python compare('{name}', '{names[name]}')" for name in tried]
    steps = [step for command in commands for step in (command, "continue")]
    output = run_gdb(tmp_path / "main", steps, "-x", compare, "-ex", "break made", "-ex", "run")
    results = [text for text in output[::2] if text]
    assert len(results) >= 3
    assert [text for text in results if not re.match(r"size True .*\n\$\d+ = [{\"]", text)] == []
