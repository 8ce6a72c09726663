"""Times `sdec generate` beside `flatc --cpp`, and then the compiler on each one's header."""

import random
import shutil
import tempfile
from pathlib import Path

from sde_measuring import Command, measure
from sde_testing import SDEC, find_compiler, find_program, run, write_files

RUNS_BY_TYPE_COUNT = {10: 201, 1_000: 21, 10_000: 5}
COMPILED_TYPES = 1_000
USED_TYPES = 10
COMPILER_RUNS = 3
MEMBER_COUNT = 10
FLATBUFFERS_SCALARS = {
    "bool": "bool",
    "u8": "ubyte",
    "i8": "byte",
    "u16": "ushort",
    "i16": "short",
    "u32": "uint",
    "i32": "int",
    "u64": "ulong",
    "i64": "long",
    "f32": "float",
    "f64": "double",
}

# The SDE scalar of each member.
Record = list[str]


def random_records(count: int) -> list[Record]:
    chooser = random.Random(count)
    return [chooser.choices(list(FLATBUFFERS_SCALARS), k=MEMBER_COUNT) for _ in range(count)]


def as_typedef(name: str, record: Record) -> str:
    members = (f"  {scalar} member{index};\n" for index, scalar in enumerate(record))
    return f"typedef {name} {{\n{''.join(members)}}}\n"


def as_table(name: str, record: Record) -> str:
    scalars = (FLATBUFFERS_SCALARS[scalar] for scalar in record)
    members = (f"  member{index}: {scalar};\n" for index, scalar in enumerate(scalars))
    return f"table {name} {{\n{''.join(members)}}}\n"


def generators(type_count: int, folder: Path) -> list[Command]:
    """sdec and flatc, each to write the same records to output/."""
    records = {f"Record{index}": record for index, record in enumerate(random_records(type_count))}
    specification, schema = write_files(
        folder,
        {
            "records.idl": "".join(as_typedef(*item) for item in records.items()),
            "records.fbs": "".join(as_table(*item) for item in records.items()),
        },
    )
    return [
        Command([SDEC, "generate", specification, "-o", folder / "output"]),
        Command([find_program("flatc"), "--cpp", "-o", folder / "output", schema]),
    ]


def compare_generators(folder: Path) -> None:
    def empty_output() -> None:
        shutil.rmtree(folder / "output", ignore_errors=True)
        (folder / "output").mkdir()

    print(f"{'types':>6} {'runs':>5} {'CPU ms':>17} {'flatc/sdec':>11} {'peak MB':>15}")
    for type_count, runs in RUNS_BY_TYPE_COUNT.items():
        ours, theirs = measure(generators(type_count, folder), runs, empty_output)
        print(
            f"{type_count:6} {runs:5} {ours.milliseconds:8.1f} {theirs.milliseconds:8.1f}"
            f" {theirs.milliseconds / ours.milliseconds:11.2f}"
            f" {ours.peak_megabytes:7.1f} {theirs.peak_megabytes:7.1f}",
            flush=True,
        )


def client(header: str, type_name: str, read: str) -> str:
    """Reads every member of some types. In the patterns, {0} is a record and {1} a member."""
    text = f'#include "{header}"\n'
    for index in range(0, COMPILED_TYPES, COMPILED_TYPES // USED_TYPES):
        record = f"Record{index}"
        reads = (read.format(record, f"member{member}") for member in range(MEMBER_COUNT))
        text += f"double sum{index}(const {type_name.format(record)}* r) {{\n"
        text += f"  return 0.0 + {' + '.join(reads)};\n}}\n"
    return text


def compare_headers(folder: Path) -> None:
    for generator in generators(COMPILED_TYPES, folder):
        run(*generator.words)
    clients = write_files(
        folder / "output",
        {
            "ours.cpp": client("records.h", "records_{0}_t", "records_{0}_get_{1}(r)"),
            "theirs.cpp": client("records_generated.h", "{0}", "r->{1}()"),
        },
    )
    print(f"\ncompiling a use of {USED_TYPES} of {COMPILED_TYPES} types, as C++17 at -O2")
    print(f"{'compiler':>8} {'flag':>9} {'CPU ms':>15} {'flatc/sdec':>11}")
    for compiler in ("gcc", "clang"):
        for flag in ("-DNDEBUG", "-UNDEBUG"):
            words = [find_compiler(compiler, "c++"), "-std=c++17", "-O2", flag, "-c"]
            commands = [Command([*words, unit, "-o", folder / "client.o"]) for unit in clients]
            ours, theirs = measure(commands, COMPILER_RUNS)
            print(
                f"{compiler:>8} {flag:>9} {ours.milliseconds:7.0f} {theirs.milliseconds:7.0f}"
                f" {theirs.milliseconds / ours.milliseconds:11.2f}",
                flush=True,
            )


def main() -> None:
    print(f"sdec generate, beside {run(find_program('flatc'), '--version').stdout.strip()} --cpp")
    print(f"{MEMBER_COUNT} scalar members a type; each pair of figures is sdec, then flatc\n")
    with tempfile.TemporaryDirectory() as folder:
        compare_generators(Path(folder))
        compare_headers(Path(folder))


if __name__ == "__main__":
    main()
