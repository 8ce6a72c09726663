"""Counts the instructions of loops over generated accessors, and of the same over C structs."""

import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from sde_testing import SOURCE_DIR, WARNINGS, Argument, find_compiler, find_program, run, sdec

SOURCES = SOURCE_DIR / "tests" / "bench" / "accessors"
GOAL = 1.02
CORTEX_M0 = ("-mcpu=cortex-m0", "-mthumb", "-nostartfiles", "-Wl,-Ttext=0x10000")

# Instructions by the name of the loop's function, with all that it calls.
Counts = Counter[str]


def build(folder: Path, compiler: str, target: str, *flags: Argument) -> Path:
    sdec("generate", SOURCES / "bench.idl", SOURCES / "bench.imp", "--target", target, "-o", folder)
    program = folder / "loops"
    options = ["-std=c11", "-O2", "-DNDEBUG", *WARNINGS, f"-I{folder}"]
    run(find_compiler(compiler), *options, *flags, *sorted(SOURCES.glob("*.c")), "-o", program)
    return program


def count_on_host(folder: Path, compiler: str) -> Counts:
    program = build(folder, compiler, "host")
    profile = folder / "profile"
    run(find_program("valgrind"), "--tool=callgrind", f"--callgrind-out-file={profile}", program)
    table = run("callgrind_annotate", "--inclusive=yes", "--threshold=100", profile).stdout
    rows = re.findall(r"^ *([\d,]+) .*:((?:generated|by_hand)_\w+) ", table, re.MULTILINE)
    return Counter({name: int(count.replace(",", "")) for count, name in rows})


def count_on_cortex_m0(folder: Path) -> Counts:
    program = build(folder, "arm-none-eabi-gcc", "arm", *CORTEX_M0)
    tracing = ("-singlestep", "-d", "exec,nochain")
    counts: Counts = Counter()
    loop = ""
    previous = ""
    command = [find_program("qemu-arm"), *tracing, str(program)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as emulator:
        # Each line of the trace is one instruction, and ends in the name of its function.
        for line in emulator.stderr or ():
            function = line.rpartition(" ")[2].strip()
            if function == "measure":
                loop = ""
            elif previous == "measure" and function.startswith(("generated_", "by_hand_")):
                loop = function
            counts[loop] += 1
            previous = function
    if emulator.returncode != 0:
        raise SystemExit(f"loop {emulator.returncode} gives two results on the Cortex-M0")
    return counts


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        columns = {
            "gcc": count_on_host(folder, "gcc"),
            "clang": count_on_host(folder, "clang"),
            "Cortex-M0": count_on_cortex_m0(folder),
        }
    print(f"Instructions at -O2 with NDEBUG: generated / by hand. * is above {GOAL}.\n")
    print(f"{'loop':20}" + "".join(f"{name:>24}" for name in columns))
    for loop in re.findall(r"^  X\((\w+),", (SOURCES / "loops.h").read_text(), re.MULTILINE):
        row = f"{loop:20}"
        for counts in columns.values():
            ours = counts[f"generated_{loop}"]
            theirs = counts[f"by_hand_{loop}"]
            mark = "*" if ours > GOAL * theirs else " "
            row += f"{ours:9} / {theirs:5} {ours / theirs:5.2f}{mark}"
        print(row)


if __name__ == "__main__":
    main()
