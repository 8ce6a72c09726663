"""Tells clang-tidy how each file is compiled, generating the headers that it includes."""

import functools
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
SAMPLES = ROOT / "samples"
SCRATCH = BUILD / "lint"
_ONLY_GCC = r" -fno-(gcse|crossjumping)\b"


def unit_of(file: Path) -> Path:
    """The file that the compiler is given: a library's sources are joined into one."""
    return _joined_sources().get(file, file)


def tidy_arguments(file: Path) -> list[str] | None:
    """What follows the file's name. None for a header that is checked through its includers."""
    if file in _compiled_units(BUILD):
        return [f"-p={_first_commands()}"]
    if file.is_relative_to(SAMPLES / "board"):
        flags = ["--target=thumbv7m-none-eabi", "-ffreestanding", "-DKB_BESIDE_HEAP=32"]
        return ["--", *flags, f"-I{ROOT}/runtime/vm/include"] if file.suffix == ".c" else None
    if file.is_relative_to(SAMPLES):
        sample = _built_sample(SAMPLES / file.relative_to(SAMPLES).parts[0])
        if sample and file in _compiled_units(sample):
            return [f"-p={sample}"]
    if file.suffix in {".c", ".cpp"} or file.is_relative_to(ROOT / "runtime/support"):
        return ["--", *_flags_outside_cmake(file)]
    return None


def _flags_outside_cmake(file: Path) -> list[str]:
    language = ["-xc++", "-std=c++20"] if file.suffix == ".cpp" else ["-xc", "-std=c11"]
    above = [folder for folder in file.parents if folder.is_relative_to(ROOT)]
    folders = [_generated_headers(file.parent), *above, ROOT / "tests/support"]
    return [*language, *(f"-I{folder}" for folder in folders)]


@functools.cache
def _compiled_units(build: Path) -> set[Path]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {Path(entry["file"]).resolve() for entry in entries}


@functools.cache
def _first_commands() -> Path:
    """A source that several of sdevm's configurations compile is checked in one of them."""
    entries = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
    first = {entry["file"]: entry for entry in reversed(entries)}
    for entry in first.values():
        entry["command"] = re.sub(_ONLY_GCC, "", entry["command"])
    SCRATCH.mkdir(exist_ok=True)
    (SCRATCH / "compile_commands.json").write_text(json.dumps([*first.values()]), encoding="utf-8")
    return SCRATCH


@functools.cache
def _joined_sources() -> dict[Path, Path]:
    return {
        Path(source).resolve(): unit
        for unit in _compiled_units(BUILD)
        if unit.parent.name == "Unity"
        for source in re.findall(r'#include "(.+)"', unit.read_text(encoding="utf-8"))
    }


@functools.cache
def _built_sample(sample: Path) -> Path | None:
    if not (sample / "CMakeLists.txt").exists():
        return None
    build = SCRATCH / sample.relative_to(ROOT)
    options = [f"-Dsde_DIR={BUILD}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    subprocess.check_call(["cmake", "-S", sample, "-B", build, *options], stdout=subprocess.DEVNULL)
    subprocess.check_call(["cmake", "--build", build], stdout=subprocess.DEVNULL)
    return build


@functools.cache
def _generated_headers(folder: Path) -> Path:
    """The headers of the configuration in `folder`."""
    output = SCRATCH / "headers" / folder.relative_to(ROOT)
    shutil.rmtree(output, ignore_errors=True)
    arguments = _sdec_arguments(folder)
    if arguments:
        subprocess.run([BUILD / "bin/sdec", "generate", *arguments, "-o", output], cwd=folder)
    return output


def _sdec_arguments(folder: Path) -> list[str]:
    """A golden case may spell them out."""
    if (folder / "arguments").exists():
        return shlex.split((folder / "arguments").read_text(encoding="utf-8"))
    return sorted(path.name for path in folder.iterdir() if path.suffix in {".idl", ".imp"})
