"""What each command costs at ten times the types, the members or the modules."""

import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from header_corpus import KEEP_EVERY_TYPE
from sde_measuring import Command, measure
from sde_testing import SDEC, find_compiler, run, sdec, write_files

RUNS = 3


@dataclass(frozen=True)
class Text:
    """The same thing in SDE's language and in C."""

    idl: str
    c: str


# In these, NAME is the member and OTHER is an earlier type.
SCALARS = [
    Text("u8 NAME;", "unsigned char NAME;"),
    Text("u16 NAME;", "unsigned short NAME;"),
    Text("i32 NAME;", "int NAME;"),
    Text("i64 NAME;", "long long NAME;"),
    Text("f64 NAME;", "double NAME;"),
]
MIXED = [
    *SCALARS,
    Text("u32 NAME : 5;", "unsigned NAME : 5;"),
    Text("char NAME[12];", "char NAME[12];"),
    Text("ptr<OTHER> NAME;", "struct OTHER* NAME;"),
    Text("ref<OTHER> NAME;", "struct OTHER* NAME;"),
    Text("union { u32 i; f32 f; } NAME;", "union { unsigned i; float f; } NAME;"),
]
TAIL = Text("u16 length; u32[length] tail;", "unsigned short length; unsigned tail[];")


def record(index: int, member_count: int, kinds: list[Text], has_tail: bool = False) -> Text:
    chance = random.Random(index)
    idl = []
    c = []
    for place, kind in enumerate(chance.choices(kinds, k=member_count) + [TAIL] * has_tail):
        other = f"Record{chance.randint(0, index)}"
        idl.append(kind.idl.replace("NAME", f"member{place}").replace("OTHER", other))
        c.append(kind.c.replace("NAME", f"member{place}").replace("OTHER", other))
    return Text(
        f"typedef Record{index} {{ {' '.join(idl)} }}\n",
        f"struct Record{index} {{ {' '.join(c)} }};\n",
    )


def joined(records: list[Text]) -> Text:
    return Text("".join(one.idl for one in records), "".join(one.c for one in records))


def scalar_types(count: int) -> list[Text]:
    return [joined([record(index, 10, SCALARS) for index in range(count)])]


def mixed_records(count: int) -> list[Text]:
    return [record(index, 10, MIXED, has_tail=index % 5 == 0) for index in range(count)]


def mixed_types(count: int) -> list[Text]:
    return [joined(mixed_records(count))]


def mixed_members(count: int) -> list[Text]:
    return [record(0, count, MIXED)]


# For each way to grow: what gives the modules, and the lesser count.
SHAPES: dict[str, tuple[Callable[[int], list[Text]], int]] = {
    "scalar types": (scalar_types, 1_000),
    "mixed types": (mixed_types, 1_000),
    "members": (mixed_members, 5_000),
    "modules": (mixed_records, 200),
}


def commands_on(modules: list[Text], folder: Path) -> dict[str, Command]:
    files = write_files(folder, {f"m{index}.idl": one.idl for index, one in enumerate(modules)})
    units = write_files(folder, {f"m{index}.c": one.c for index, one in enumerate(modules)})
    run(find_compiler(), "-c", *KEEP_EVERY_TYPE, *units, cwd=folder)
    reports = {
        f"{policy}.json": sdec("layout", *files, "--layout", policy, "--format", "json").stdout
        for policy in ("c", "compact")
    }
    return {
        "generate": Command([SDEC, "generate", *files, "-o", folder.parent / "output"]),
        "check": Command([SDEC, "check", *files]),
        "layout": Command([SDEC, "layout", *files]),
        "layout, JSON": Command([SDEC, "layout", *files, "--format", "json"]),
        "import": Command([SDEC, "import", *(unit.with_suffix(".o") for unit in units)]),
        "diff": Command([SDEC, "diff", *write_files(folder, reports)], status=1),
    }


def compare_sizes(shape: str, folder: Path) -> None:
    def remove_output() -> None:
        shutil.rmtree(folder / "output", ignore_errors=True)

    modules_of, count = SHAPES[shape]
    lesser, greater = (commands_on(modules_of(n), folder / str(n)) for n in (count, 10 * count))
    print(f"\n{f'{count} and {10 * count} {shape}':32} {'CPU ms':>9} {'times':>7}", end="")
    print(f" {'peak MB':>15} {'times':>7}")
    for name in lesser:
        small, large = measure([lesser[name], greater[name]], RUNS, remove_output)
        print(
            f"  {name:24} {small.milliseconds:7.0f} {large.milliseconds:7.0f}"
            f" {large.milliseconds / small.milliseconds:7.1f}"
            f" {small.peak_megabytes:7.0f} {large.peak_megabytes:7.0f}"
            f" {large.peak_megabytes / small.peak_megabytes:7.1f}",
            flush=True,
        )


def main() -> None:
    for shape in sys.argv[1:] or SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            compare_sizes(shape, Path(folder))


if __name__ == "__main__":
    main()
