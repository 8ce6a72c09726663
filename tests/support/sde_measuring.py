"""The CPU time and the peak memory of commands, for the benchmarks."""

import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sde_testing import Argument, find_program


@dataclass(frozen=True)
class Command:
    words: Sequence[Argument]
    status: int = 0


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    peak_megabytes: float


def _cpu_milliseconds(command: Command) -> float:
    process = subprocess.Popen(command.words, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != command.status:
        raise subprocess.CalledProcessError(process.returncode, command.words[:3])
    return float(usage.ru_utime + usage.ru_stime) * 1e3


def _peak_megabytes(command: Command) -> float:
    # A child's peak starts from its parent's size, so a small program must be the parent.
    with tempfile.NamedTemporaryFile() as report:
        words = [find_program("time"), "-f", "%M", "-o", report.name, *command.words]
        _cpu_milliseconds(Command(words, command.status))
        return int(Path(report.name).read_text(encoding="utf-8").split()[-1]) * 1024 / 1e6


def measure(
    commands: Sequence[Command], runs: int, prepare: Callable[[], None] = lambda: None
) -> list[Cost]:
    """Medians. Taking turns spreads any change in the machine's load over all the commands."""

    def round_of(figure: Callable[[Command], float]) -> list[float]:
        figures = []
        for command in commands:
            prepare()
            figures.append(figure(command))
        return figures

    peaks = round_of(_peak_megabytes)
    times = zip(*(round_of(_cpu_milliseconds) for _ in range(runs)))
    return [Cost(statistics.median(each), peak) for each, peak in zip(times, peaks)]
