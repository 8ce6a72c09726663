"""Times generated `new` and `delete` with the pool, the arena, glibc's malloc and mimalloc."""

import json
import platform
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from sde_testing import COMPILERS, find_compiler, run, sdec

SOURCES = Path(__file__).with_suffix("")
ALLOCATORS = ("pool", "arena", "glibc", "mimalloc")
REPETITIONS = 21
SECONDS_A_REPETITION = 0.02
# How many times as fast as each peer the pool is meant to be.
GOALS = {
    "static": {"glibc": 2, "mimalloc": 2},
    "dynamic": {"glibc": 2, "mimalloc": 1},
}

# The workload, and how many objects are live at its peak.
Row = tuple[str, int]
Nanoseconds = dict[str, float]


def build(compiler: str, folder: Path) -> Path:
    program = folder / compiler
    sdec("generate", SOURCES / "mix.idl", "-o", folder)
    # Calls to the peers skip the PLT. libc comes first so that malloc stays its own.
    flags = ["-std=c++20", "-O2", "-DNDEBUG", "-fno-plt", f"-I{folder}"]
    libraries = ["-lbenchmark", "-Wl,--no-as-needed", "-l:libc.so.6", "-lmimalloc"]
    driver = find_compiler(compiler, "c++")
    run(driver, *flags, SOURCES / "allocators.cpp", *libraries, "-o", program)
    return program


def measure(program: Path) -> dict[Row, Nanoseconds]:
    report = run(
        program,
        "--benchmark_format=json",
        "--benchmark_enable_random_interleaving=true",
        f"--benchmark_repetitions={REPETITIONS}",
        f"--benchmark_min_time={SECONDS_A_REPETITION}",
    )
    samples: dict[Row, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for result in json.loads(report.stdout)["benchmarks"]:
        if result.get("error_occurred"):
            raise SystemExit(f"{result['name']}: {result['error_message']}")
        if result["run_type"] == "iteration":
            workload, allocator, live = result["run_name"].split("/")
            samples[workload, int(live)][allocator].append(result["cpu_time"] / result["objects"])
    return {
        row: {allocator: statistics.median(times) for allocator, times in by_allocator.items()}
        for row, by_allocator in samples.items()
    }


def ratio_beside_goal(times: Nanoseconds, peer: str, goal: int) -> str:
    ratio = times[peer] / times["pool"]
    return f"{ratio:.2f} ({'meets' if ratio >= goal else 'MISSES'} {goal})"


def main() -> None:
    print(f"CPU ns for one new and one delete, the median of {REPETITIONS} interleaved repetitions")
    print(f"-O2 -DNDEBUG, {' '.join(platform.libc_ver())}\n")
    print(f"{'compiler':8} {'types':8} {'live':>6}", *(f"{name:>8}" for name in ALLOCATORS), end="")
    print(f" {'glibc/pool':>17} {'mimalloc/pool':>17}")
    for compiler in COMPILERS:
        with tempfile.TemporaryDirectory() as folder:
            figures = measure(build(compiler, Path(folder)))
        for workload, goals in GOALS.items():
            for live in sorted(count for name, count in figures if name == workload):
                times = figures[workload, live]
                print(
                    f"{compiler:8} {workload:8} {live:6}",
                    *(f"{times[name]:8.2f}" for name in ALLOCATORS),
                    *(f"{ratio_beside_goal(times, *goal):>17}" for goal in goals.items()),
                    flush=True,
                )


if __name__ == "__main__":
    main()
