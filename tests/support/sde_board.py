"""Builds the firmware of samples/board, runs it under QEMU, and reads its sizes and its report."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from sde_testing import BUILD_DIR, SOURCE_DIR, Result, find_program, run

SAMPLE = SOURCE_DIR / "samples" / "board"
FIRMWARE_DIR = BUILD_DIR / "board"
TUNING = "Tuning.class"

MOST_BYTES = 512 * 1024
MOST_MACHINE_BYTES = 64 * 1024
MOST_LATENCY = 2500

# An instruction takes 2^6 ns of virtual time, which is longer than a timer's tick.
_SHIFT = 6
INSTRUCTION_NANOSECONDS = 2**_SHIFT
_TICK_NANOSECONDS = 40

Report = dict[str, int]


@dataclass(frozen=True)
class Sizes:
    flash: int
    ram: int
    # Parts of the flash. The machine is code and constants, with the loader if it has one.
    machine: int
    image: int
    libraries: int


def build(*names: str) -> None:
    toolchain = SAMPLE / "toolchain.cmake"
    options = ["-GNinja", "--toolchain", str(toolchain), f"-DSDE_BUILD_DIR={BUILD_DIR}"]
    run("cmake", "-S", SAMPLE, "-B", FIRMWARE_DIR, *options)
    run("cmake", "--build", FIRMWARE_DIR, "--target", *names)


def elf_of(name: str) -> Path:
    return FIRMWARE_DIR / f"{name}.elf"


def emulate(elf: Path, *arguments: str, status: int = 0) -> Result:
    """The firmware is named from its own folder, since its command line has no quoting."""
    return run(
        find_program("qemu-system-arm"),
        *("-M", "mps2-an385", "-nographic", "-monitor", "none", "-serial", "none", "-nic", "none"),
        *("-semihosting", "-icount", f"shift={_SHIFT},sleep=off"),
        *("-kernel", elf.name, "-append", " ".join(arguments)),
        cwd=elf.parent,
        status=status,
    )


def report_of(name: str, events: int, *class_file: str) -> Report:
    lines = emulate(elf_of(name), str(events), *class_file).stdout.splitlines()
    return {key: int(value) for key, value in map(str.split, lines)}


def unmet_conditions(report: Report, events: int) -> list[str]:
    """Latencies mean nothing unless the run had the stated load, and was measured rightly."""
    ticks = 1_000_000 * INSTRUCTION_NANOSECONDS // _TICK_NANOSECONDS
    live = min(report["live_bytes_at_start"], report["live_bytes_at_end"])
    conditions = {
        "a known loop takes its time": 0 <= report["million_instructions_ticks"] - ticks < 20,
        "masked time counts": 10_000 <= report["masked_10000_latency"] < 10_100,
        "the heap is 256 KB": report["heap_bytes"] == 256 * 1024,
        "half of it is live": 2 * live >= report["heap_bytes"],
        "the array has 32 KB of references": 4 * report["array_elements"] == 32 * 1024,
        "it moves in most collections": 2 * report["array_moves"] > report["collections"],
        "the list has 2,000 nodes": report["list_nodes"] == 2000,
        "the stack has 200 frames": report["stack_frames"] == 200,
        "20 collections finish": report["collections"] >= 20,
        "no event is lost": report["events_fired"] == report["events_handled"] == events,
        "the data is intact": report["damaged_data"] == 0,
    }
    return [condition for condition, holds in conditions.items() if not holds]


def sizes_of(name: str) -> Sizes:
    table = run(find_program("arm-none-eabi-size"), elf_of(name)).stdout
    text, data, bss = map(int, table.splitlines()[1].split()[:3])
    linked = (FIRMWARE_DIR / f"{name}.map").read_text(encoding="utf-8").split("memory map")[1]
    archives: Counter[str] = Counter()
    section = r"^ \.(?:text|rodata)\S*\s+0x\w+ +(0x\w+) .*?([^/\n]+\.a)\("
    for size, archive in re.findall(section, linked, re.MULTILINE):
        archives[archive] += int(size, 16)
    machine = archives.pop(f"lib{name}_machine.a")
    image = (FIRMWARE_DIR / f"{name}.img").stat().st_size
    return Sizes(text + data, data + bss, machine, image, archives.total())
