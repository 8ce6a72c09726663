"""What each implementation of the VM costs on a Cortex-M3. Every run gives the same figures.

It builds a base configuration, and one variant for each other file of impls/. The base's whole
cost is the platform's, and a variant's file gets the difference that it makes.
"""

import argparse
import re
import sys
from pathlib import Path

from sde_board import INSTRUCTION_NANOSECONDS, SAMPLE, emulate
from sde_java import compiled, sdevm
from sde_testing import BUILD_DIR, SDEC, SOURCE_DIR, find_program, run

PROJECT = Path(__file__).with_suffix("")
IMPLS = SOURCE_DIR / "impls"
WORK = BUILD_DIR / "bench" / "costs"
ROUNDS = 2000
LEAST_COLLECTIONS = 10

PLATFORM = "platform/bare"
NOT_FOR_A_DEVICE = "platform/hosted"
BASE = (
    "model/standard",
    "heap/compact",
    "frames/stack",
    "scheduler/round_robin",
    "dispatch/plain",
    "loader/image_only",
    "platform/exact_math",
)
# What the manual chooses. It shows how well the differences add up.
MIXED = ("heap/incremental", "scheduler/priority", "loader/class_files")
# An image comes from a host's machine with the same model and collector.
PRELOADERS = {
    "model/tiny": "tiny",
    "heap/sweep": "sweep",
    "heap/counting": "counting",
    "heap/incremental": "realtime",
}
SUMMED = ("flash", "instructions", "object_bytes")

Costs = dict[str, int]


def module_of(name: str) -> str:
    return name.partition("/")[0]


def alternatives() -> list[str]:
    names = (f"{path.parent.name}/{path.stem}" for path in sorted(IMPLS.glob("*/*.imp")))
    return [name for name in names if name not in (PLATFORM, NOT_FOR_A_DEVICE, *BASE)]


def classes() -> Path:
    shared = (PROJECT.parent / "vm" / f"{name}.java" for name in ("Churn", "Dice", "ObjectBytes"))
    sources = [PROJECT / "Main.java", SAMPLE / "java" / "Board.java", *shared]
    return compiled(sources, WORK / "classes", release=17)


def build(changes: tuple[str, ...]) -> Path:
    folder = WORK / ("+".join(Path(name).name for name in changes) or "base")
    folder.mkdir(parents=True, exist_ok=True)
    preloader = next((PRELOADERS[name] for name in changes if name in PRELOADERS), "default")
    image = folder / "firmware.img"
    contents = ("--keep", "Main.run", "--keep", "Board.describe", "--strip")
    run(sdevm(preloader), "--preload", "-o", image, "-cp", classes(), *contents)

    names = {module_of(name): name for name in (*BASE, *changes)}.values()
    files = ";".join(f"{name}.imp" for name in (PLATFORM, *names))
    run(
        *("cmake", "-S", PROJECT, "-B", folder, "-GNinja", "-DCMAKE_BUILD_TYPE=MinSizeRel"),
        *("--toolchain", SAMPLE / "toolchain.cmake", f"-DSDE_EXECUTABLE={SDEC}"),
        *(f"-DMACHINE_FILES={files}", f"-Dimage={image}"),
    )
    run("cmake", "--build", folder)
    return folder / "firmware.elf"


def measure(*changes: str) -> Costs:
    """Of the base, with each of `changes` in the place of its module's file."""
    elf = build(changes)
    lines = emulate(elf, str(ROUNDS)).stdout.splitlines()
    report = {key: int(value) for key, value in map(str.split, lines)}
    expected = int(run(sdevm(), "-cp", classes(), "Churn", str(ROUNDS)).stdout)
    if report["result"] != expected or report["collections"] < LEAST_COLLECTIONS:
        sys.exit(f"{elf} should give {expected} after {LEAST_COLLECTIONS} collections: {report}")
    text, data = run(find_program("arm-none-eabi-size"), elf).stdout.splitlines()[1].split()[:2]
    return {
        "flash": int(text) + int(data),
        "instructions": report["nanoseconds"] // INSTRUCTION_NANOSECONDS,
        "object_bytes": report["object_bytes"],
        "pause": report["pause_nanoseconds"] // INSTRUCTION_NANOSECONDS,
    }


def share_of(name: str, variant: Costs, base: Costs) -> Costs:
    """Pauses do not add up, so only a collector states one, and states it whole."""
    costs = {key: variant[key] - base[key] for key in SUMMED}
    return costs | {"pause": variant["pause"]} if module_of(name) == "heap" else costs


def write_costs(name: str, costs: Costs) -> None:
    path = IMPLS / f"{name}.imp"
    text = re.sub(r"(?m)^\n?(?://.*\n)?cost \{[^}]*\}\n", "", path.read_text(encoding="utf-8"))
    if stated := " ".join(f"{key} = {value};" for key, value in costs.items() if value != 0):
        text += "\n// From `./dev bench costs --write`; see docs/configurations.md.\n"
        text += f"cost {{ {stated} }}\n"
    path.write_text(text, encoding="utf-8")


def print_row(title: str, costs: Costs, sign: str = "") -> None:
    cells = [f"{costs[key]:{sign},}" if costs[key] else "0" for key in SUMMED]
    print(f"| {title} | {' | '.join(cells)} | {costs['pause']:,} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench costs", description=__doc__)
    parser.add_argument("--write", action="store_true", help="put the costs in the .imp files")
    options = parser.parse_args()

    print("| | `flash` | `instructions` | `object_bytes` | `pause` |\n|---|--:|--:|--:|--:|")
    base = measure()
    print_row("The base", base)
    shares = {name: share_of(name, base, base) for name in BASE}
    shares[PLATFORM] = {key: base[key] for key in SUMMED}
    for name in alternatives():
        variant = measure(name)
        shares[name] = share_of(name, variant, base)
        print_row(f"`{name}`", variant | shares[name], "+")

    summed = {key: sum(shares[name].get(key, 0) for name in (PLATFORM, *MIXED)) for key in base}
    print_row("The mixed one, summed", summed)
    print_row("The mixed one, built", measure(*MIXED))
    if options.write:
        for name, costs in shares.items():
            write_costs(name, costs)


if __name__ == "__main__":
    main()
