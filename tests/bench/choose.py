"""How long `sdec choose` takes on libraries where every saving in time costs something else."""

import random
import resource
import statistics
import tempfile
from pathlib import Path

from random_libraries import add_relations, trade_offs, write_library
from sde_testing import sdec

SEEDS = 10
# Modules and limits, and what each limit allows a module. On average a module would use 500.
CASES = [(20, 1, 400), (20, 3, 400), (20, 5, 450), (20, 5, 340), (20, 8, 450), (200, 1, 400)]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def choose_once(seed: int, modules: int, limits: int, allowance: int) -> tuple[float, bool]:
    """The CPU time, and whether anything fits."""
    rng = random.Random(seed)
    library = trade_offs(rng, modules, limits)
    add_relations(rng, library, modules // 2)
    options = [f"--limit=r{cost} <= {allowance * modules}" for cost in range(limits)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_library(folder, library)
        options += [f"--from={folder}", *map(str, sorted(folder.glob("*.idl")))]
        before = children_seconds()
        result = sdec("choose", "--minimize=cycles", *options, status=None)
        seconds = children_seconds() - before
    assert result.returncode == 0 or "no combination meets" in result.stderr, result.stderr
    return seconds, result.returncode == 0


def main() -> None:
    print("modules  limits  allowance  fitting  median, ms  slowest, ms")
    for modules, limits, allowance in CASES:
        runs = [choose_once(seed, modules, limits, allowance) for seed in range(SEEDS)]
        times = [seconds * 1e3 for seconds, _ in runs]
        fitting = sum(fits for _, fits in runs)
        print(
            f"{modules:7} {limits:7} {allowance:10} {fitting:8}"
            f" {statistics.median(times):11.0f} {max(times):12.0f}"
        )


if __name__ == "__main__":
    main()
