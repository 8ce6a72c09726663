"""Times `sdec generate` beside `flatc --cpp`, on the same records in each tool's language."""

import random
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from sde_testing import SDEC, Argument, find_program, run

RUNS_BY_TYPE_COUNT = {10: 51, 1_000: 21, 10_000: 7}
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


@dataclass(frozen=True)
class Figures:
    milliseconds: float
    peak_megabytes: float
    output_megabytes: float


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


def empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()


def milliseconds(command: list[Argument], output: Path) -> float:
    empty(output)
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return (time.perf_counter() - start) * 1e3


def summarise(command: list[Argument], output: Path, times: list[float]) -> Figures:
    # A child's peak starts from its parent's size, so a small program must be the parent.
    empty(output)
    peak_kibibytes = int(run(find_program("time"), "-f", "%M", *command).stderr.split()[-1])
    output_bytes = sum(path.stat().st_size for path in output.iterdir())
    return Figures(statistics.median(times), peak_kibibytes * 1024 / 1e6, output_bytes / 1e6)


def compare(type_count: int, runs: int, folder: Path) -> tuple[Figures, Figures]:
    records = {f"Record{index}": record for index, record in enumerate(random_records(type_count))}
    specification = folder / "records.idl"
    specification.write_text("".join(as_typedef(*item) for item in records.items()))
    schema = folder / "records.fbs"
    schema.write_text("".join(as_table(*item) for item in records.items()))

    output = folder / "output"
    sdec: list[Argument] = [SDEC, "generate", specification, "-o", output]
    flatc: list[Argument] = [find_program("flatc"), "--cpp", "-o", output, schema]
    sdec_times = []
    flatc_times = []
    # Taking turns spreads any change in the machine's load over both tools.
    for _ in range(runs):
        sdec_times.append(milliseconds(sdec, output))
        flatc_times.append(milliseconds(flatc, output))
    return summarise(sdec, output, sdec_times), summarise(flatc, output, flatc_times)


def main() -> None:
    print(f"sdec generate, beside {run(find_program('flatc'), '--version').stdout.strip()} --cpp")
    print(f"{MEMBER_COUNT} scalar members a type; each pair of figures is sdec, then flatc\n")
    print(f"{'types':>6} {'runs':>5} {'median ms':>17} {'flatc/sdec':>11}", end="")
    print(f" {'peak MB':>15} {'output MB':>15}")
    for type_count, runs in RUNS_BY_TYPE_COUNT.items():
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs = compare(type_count, runs, Path(folder))
        print(
            f"{type_count:6} {runs:5} {ours.milliseconds:8.1f} {theirs.milliseconds:8.1f}"
            f" {theirs.milliseconds / ours.milliseconds:11.2f}"
            f" {ours.peak_megabytes:7.1f} {theirs.peak_megabytes:7.1f}"
            f" {ours.output_megabytes:7.2f} {theirs.output_megabytes:7.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
