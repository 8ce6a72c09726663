"""Compares the offered machines: code, bytes for an object, throughput and the longest pause."""

import argparse
import re
import statistics

from sde_java import sdevm
from sde_testing import find_program, run
from vm import PROGRAMS, Command, best_seconds, class_path, job

CONFIGURATIONS = ("default", "sweep", "counting", "realtime", "tiny", "scratchpad")
# All that sdevm-tiny can address.
HEAP = "-Xmx256k"
COMPUTING = ("Dhrystone", "Calls", "Dispatch", "Fields", "Sorting", "Numerics")
ALLOCATING = {"Allocation": PROGRAMS["Allocation"], "Churn": 20_000}
# Enough for the counting collector to need its trace.
PAUSE_ROUNDS = 2000
PAUSE_RUNS = 30


def machine(configuration: str) -> Command:
    return [sdevm(configuration), HEAP]


def code_kilobytes(configuration: str) -> float:
    sections = run(find_program("size"), "-A", sdevm(configuration)).stdout
    return int(re.findall(r"(?m)^\.text +(\d+)", sections)[0]) / 1024


def object_bytes(configuration: str) -> int:
    return int(run(*machine(configuration), *class_path(), "ObjectBytes").stdout)


def pause_microseconds(configuration: str) -> float:
    """A pause is wall time. Each run does the same work, so the best is the one least disturbed."""
    command = [*machine(configuration), "-verbose:gc", *class_path(), "Churn", str(PAUSE_ROUNDS)]
    logs = (run(*command).stderr for _ in range(PAUSE_RUNS))
    return 1000 * min(float(re.findall(r"longest pause (\S+) ms", log)[0]) for log in logs)


def speeds(programs: dict[str, int], repeats: int) -> list[float]:
    """For each configuration, the geometric mean of its speeds beside the first one's."""
    rows = [
        best_seconds([job(machine(choice), [name], rounds) for choice in CONFIGURATIONS], repeats)
        for name, rounds in programs.items()
    ]
    seconds = [statistics.geometric_mean(column) for column in zip(*rows)]
    return [seconds[0] / own for own in seconds]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench configurations", description=__doc__)
    parser.add_argument("--repeat", type=int, default=3, help="take the best of so many runs")
    repeats = parser.parse_args().repeat
    computing = speeds({name: PROGRAMS[name] for name in COMPUTING}, repeats)
    allocating = speeds(ALLOCATING, repeats)
    print("| | Code, KB | Object, bytes | Computing | Allocating | Longest pause, µs |")
    print("|---|--:|--:|--:|--:|--:|")
    for choice, *throughput in zip(CONFIGURATIONS, computing, allocating):
        cells = [
            f"`{sdevm(choice).name}`",
            f"{code_kilobytes(choice):,.0f}",
            str(object_bytes(choice)),
            *(f"{speed:.2f}" for speed in throughput),
            f"{pause_microseconds(choice):,.0f}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
