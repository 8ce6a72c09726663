"""One trial: random types from a seed, through sdec and a C compiler, to a program that passes."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from geometry import Report
from model import Storage, World
from program import program_text
from random_types import populate
from sde_testing import TEST_ALL, Argument, compile_strictly, run, sdec, write_files
from sources import source_files

HERE = Path(__file__).parent
_HANG_SECONDS = "40"

# SDE_SEEDS=100-120 tries other seeds than the usual ones.
_FIRST, _, _LAST = os.environ.get("SDE_SEEDS", "0-3" if TEST_ALL else "0").partition("-")
SEEDS = range(int(_FIRST), int(_LAST or _FIRST) + 1)


def encoded(name: str, bits: int, settings: str) -> Storage:
    functions = f"encode inline to_{name}; decode inline from_{name};"
    return Storage(name, f"storage u{bits}; {functions} {settings}", f"uint{bits}_t")


STORAGES = (
    Storage("pointer"),
    Storage("watched", "barrier on_store;"),
    encoded("offset16", 16, "alignment 4; barrier on_store;"),
    encoded("offset32", 32, "alignment 16; barrier on_store;"),
    encoded("handle", 16, "barrier on_store;"),
)


def layout_reports(files: Sequence[Path], *options: str) -> dict[str, Report]:
    report = json.loads(sdec("layout", *files, *options, "--format", "json").stdout)
    return {each["name"]: each for each in report["types"]}


class Trial:
    def __init__(self, folder: Path, world: World, seed: str, count: int) -> None:
        self.folder = folder
        self.program = folder / "program"
        random = Random(seed)
        files = write_files(folder, source_files(populate(world, random, count), random))
        options = ("--layout", world.policy, "--target", world.target.name)
        sdec("generate", *files, *options, "-o", folder / "out")
        headers = "".join(path.read_text() for path in sorted((folder / "out").glob("*.h")))
        self.text = program_text(world, random, layout_reports(files, *options), headers)

    def compile_alone(self, header: str, compiler: str, language: str) -> None:
        units = write_files(self.folder, {"alone.c": f'#include "{header}"\n'})
        flags = ("-fsyntax-only", "-I", self.folder / "out", "-I", HERE)
        compile_strictly(*units, *flags, compiler=compiler, language=language)

    def build(self, compiler: str, *flags: Argument) -> None:
        sources = write_files(self.folder, {"main.c": self.text})
        sources += [HERE / "harness.c", HERE / "slots.c"]
        includes = ("-I", self.folder / "out", "-I", HERE)
        compile_strictly(*sources, *includes, *flags, "-o", self.program, compiler=compiler)

    def run(self, *emulator: Argument) -> None:
        # A program that crashes under simavr starts again, for ever.
        result = run("timeout", _HANG_SECONDS, *emulator, self.program, status=None)
        output = result.stdout + result.stderr
        # A negative line is one of the harness.
        if failure := re.search(r"failed at line (\d+)", output):
            line = int(failure[1])
            output += f"{self.folder / 'main.c'}:{line}: {self.text.splitlines()[line - 1]}"
        assert result.returncode == 0 and "all passed" in output, output
