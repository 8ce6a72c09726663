"""Times sdevm beside JDK 25's interpreter, in CPU time and without start-up.

Each program of vm/ takes a count of rounds. Its start-up is the time of a run of no rounds.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sde_java import JZLIB, compiled, java, sdevm, write_jar
from sde_testing import BUILD_DIR, Argument, find_program, run, write_files

SOURCES = Path(__file__).with_suffix("")
WORK = BUILD_DIR / "bench" / "vm"

# Rounds that take the JDK's interpreter about a second.
PROGRAMS = {
    "Dhrystone": 280_000,
    "Calls": 120,
    "Dispatch": 8_300,
    "Fields": 8_100,
    "Sorting": 110,
    "Allocation": 3_300,
    "Strings": 890,
    "Numerics": 110,
    "Deflate": 6,
}
HEAP_PROGRAMS = {"Trees": 200, "Cache": 130}
LIBRARY_METHODS = {
    "arraycopy": 120_000,
    "fill": 10_000,
    "equals": 13_000,
    "hashCode": 9_600,
    "indexOf": 11_000,
    "append": 660,
    "parseInt": 19_000,
    "ArrayList": 700,
    "HashMap": 270,
    "sort": 880,
    "Math": 1_900,
    "synchronized": 11_000,
}
FRESH_PROGRAMS = {"Parser": 90, "Traffic": 130, "Index": 38, "Closures": 74, "Retries": 210}
JAR_CLASSES = 2_000
SHORT_RUN_REPEATS = 5

Command = list[Argument]


@dataclass(frozen=True)
class Job:
    """One machine's command, and the same with nothing to do."""

    command: Command
    idle: Command | None


@dataclass(frozen=True)
class Group:
    title: str
    # Each gives sdevm's job, and the job that it is compared with.
    rows: dict[str, Callable[[], tuple[Job, Job]]]
    repeat_factor: int = 1


def interpreting_jdk() -> Command:
    return [java(), "-Xint", "-XX:+UseSerialGC"]


def class_path() -> Command:
    classes = compiled(SOURCES.rglob("*.java"), WORK / "classes", "-cp", JZLIB, release=17)
    return ["-cp", f"{classes}:{JZLIB}"]


def job(machine: Command, program: Sequence[str], rounds: int) -> Job:
    command = [*machine, *class_path(), *program]
    return Job([*command, str(rounds)], [*command, "0"])


def beside_jdk(program: Sequence[str], rounds: int) -> tuple[Job, Job]:
    return job([sdevm()], program, rounds), job(interpreting_jdk(), program, rounds)


def with_tight_heap(machine: Command, name: str) -> Job:
    """Objects differ in size, so each machine gets three times what it keeps alive itself."""
    live_bytes = int(run(*machine, "-Dreport=live", *class_path(), name, "1").stderr)
    return job([*machine, f"-Xmx{3 * live_bytes // 1024}k"], [name], HEAP_PROGRAMS[name])


def tight_heaps(name: str) -> tuple[Job, Job]:
    return with_tight_heap([sdevm()], name), with_tight_heap(interpreting_jdk(), name)


def incremental_beside_default(name: str) -> tuple[Job, Job]:
    incremental, default = (
        with_tight_heap([machine], name)
        if name in HEAP_PROGRAMS
        else job([machine], [name], PROGRAMS[name])
        for machine in (sdevm("realtime"), sdevm())
    )
    return incremental, default


def generated_class(number: int) -> str:
    return f"""
class Part{number} {{
    private final int weight;
    private final String label = "part {number}";
    Part{number}(int weight) {{ this.weight = weight; }}
    int weigh(int total) {{
        for (int i = 0; i < {number % 5 + 1}; i++) {{
            total = total % 2 == 0 ? total * 31 + weight : total ^ label.length();
        }}
        return total;
    }}
    public String toString() {{ return weight > 0 ? label : "empty"; }}
    static int call(int total) {{ return new Part{number}({number}).weigh(total); }}
}}"""


def many_classes() -> tuple[Job, Job]:
    numbers = range(JAR_CLASSES)
    calls = "\n".join(f"total = Part{number}.call(total);" for number in numbers)
    source = f"""
public class Main {{
    public static void main(String[] args) {{
        System.out.println(args.length == 0 ? 0 : Caller.callAll(1));
    }}
}}
class Caller {{ static int callAll(int total) {{ {calls} return total; }} }}
{"".join(map(generated_class, numbers))}"""
    classes = compiled(write_files(WORK, {"Main.java": source}), WORK / "parts", release=17)
    entries = {path.name: path.read_bytes() for path in sorted(classes.glob("*.class"))}
    jar = write_jar(WORK / "parts.jar", {"META-INF/MANIFEST.MF": b"Main-Class: Main\n", **entries})
    ours, theirs = (
        Job([machine, "-jar", jar, "all"], [machine, "-jar", jar]) for machine in (sdevm(), java())
    )
    return ours, theirs


def hello() -> tuple[Job, Job]:
    arguments = [*class_path(), "Hello"]
    return Job([sdevm(), "-Xmx32k", *arguments], None), Job([java(), *arguments], None)


GROUPS = {
    "programs": Group(
        "beside JDK 25 with -Xint -XX:+UseSerialGC",
        {name: partial(beside_jdk, [name], rounds) for name, rounds in PROGRAMS.items()},
    ),
    "heap": Group(
        "the same, with a heap of three times the live data",
        {name: partial(tight_heaps, name) for name in HEAP_PROGRAMS},
    ),
    "library": Group(
        "library methods, beside JDK 25 with -Xint -XX:+UseSerialGC",
        {
            name: partial(beside_jdk, ["Library", name], rounds)
            for name, rounds in LIBRARY_METHODS.items()
        },
    ),
    "realtime": Group(
        "sdevm-realtime, beside sdevm",
        {name: partial(incremental_beside_default, name) for name in PROGRAMS | HEAP_PROGRAMS},
    ),
    "loading": Group(
        f"a jar of {JAR_CLASSES:,} classes, each called once, beside default JDK 25",
        {"jar": many_classes},
        SHORT_RUN_REPEATS,
    ),
    "start": Group(
        "start-up itself, beside default JDK 25", {"Hello": hello}, SHORT_RUN_REPEATS
    ),
    "fresh": Group(
        "programs that sdevm was not tuned on, beside JDK 25 with -Xint -XX:+UseSerialGC",
        {name: partial(beside_jdk, [name], rounds) for name, rounds in FRESH_PROGRAMS.items()},
    ),
}
DEFAULT_GROUPS = [name for name in GROUPS if name != "fresh"]


def timed(command: Command | None) -> tuple[float, bytes]:
    """The CPU seconds of all the process's threads, and its output."""
    if command is None:
        return 0, b""
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, output.read()


def best_seconds(jobs: Sequence[Job], repeats: int) -> list[float]:
    # Taking turns spreads any change in the machine's load over both.
    turns = [[(timed(job.command), timed(job.idle)) for job in jobs] for _ in range(repeats)]
    outputs = {output for turn in turns for (_, output), _ in turn}
    if len(outputs) != 1:
        raise AssertionError(f"{jobs[0].command} gave different outputs: {outputs}")
    return [
        min(busy for (busy, _), _ in runs) - min(idle for _, (idle, _) in runs)
        for runs in zip(*turns)
    ]


def peak_megabytes(command: Command) -> float:
    # A child's peak starts from its parent's size, so a small program must be the parent.
    return int(run(find_program("time"), "-f", "%M", *command).stderr.split()[-1]) * 1024 / 1e6


def report(name: str, rows: Sequence[str], repeats: int) -> None:
    group = GROUPS[name]
    print(f"\n{name}: {group.title}\n{'':14} {'ms':>9} {'other ms':>9} {'times as fast':>14}")
    ratios = []
    for row in rows:
        ours, theirs = best_seconds(group.rows[row](), repeats * group.repeat_factor)
        ratios.append(theirs / ours)
        print(f"{row:14} {ours * 1e3:9.1f} {theirs * 1e3:9.1f} {ratios[-1]:14.2f}", flush=True)
    if len(ratios) > 1:
        print(f"{'geometric mean':34} {statistics.geometric_mean(ratios):14.2f}")
    if name == "start":
        ours, theirs = (peak_megabytes(job.command) for job in hello())
        print(f"{'peak MB':14} {ours:9.1f} {theirs:9.1f}")


def main() -> None:
    listing = "\n".join(f"{name}: {' '.join(group.rows)}" for name, group in GROUPS.items())
    parser = argparse.ArgumentParser(
        prog="./dev bench vm", epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="GROUP[:ROW,...]", help="else all but fresh")
    parser.add_argument("--repeat", type=int, default=3, help="take the best of so many runs")
    options = parser.parse_args()
    chosen = {}
    for choice in options.names or DEFAULT_GROUPS:
        name, _, rows = choice.partition(":")
        known = list(GROUPS[name].rows) if name in GROUPS else []
        chosen[name] = rows.split(",") if rows else known
        if not known or not set(chosen[name]) <= set(known):
            parser.error(f"there is no '{choice}'; choose from\n{listing}")
    for name, selection in chosen.items():
        report(name, selection, options.repeat)


if __name__ == "__main__":
    main()
