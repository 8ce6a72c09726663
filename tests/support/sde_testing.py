"""What the pytest suites share: running sdec, and compiling and running its output.

CTest sets the environment. The defaults let `pytest tests/NAME` work by hand after `./dev build`.
"""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

Argument = str | Path
Result = subprocess.CompletedProcess[str]

SOURCE_DIR = Path(os.environ.get("SDE_SOURCE_DIR", Path(__file__).resolve().parents[2]))
BUILD_DIR = Path(os.environ.get("SDE_BUILD_DIR", SOURCE_DIR / "build"))
SDEC = Path(os.environ.get("SDEC", BUILD_DIR / "bin" / "sdec"))

TEST_ALL = os.environ.get("SDE_TEST_ALL") == "1"
UPDATE_GOLDEN = os.environ.get("SDE_UPDATE_GOLDEN") == "1"

COMPILERS = ("gcc", "clang")
LANGUAGES = ("c", "c++")
STANDARDS = {"c": "-std=c11", "c++": "-std=c++17"}
WARNINGS = (
    "-Wall",
    "-Wextra",
    "-pedantic",
    "-Wconversion",
    "-Wshadow",
    "-Wcast-qual",
    "-Wcast-align",
    "-Werror",
)
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")

_DRIVERS = {
    ("gcc", "c"): ("gcc",),
    ("gcc", "c++"): ("g++",),
    ("clang", "c"): ("clang-19", "clang"),
    ("clang", "c++"): ("clang++-19", "clang++"),
}

# Ends a hung child; it is no measure of speed.
_HANG_SECONDS = 1200


def run(
    *command: Argument,
    status: int | None = 0,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Result:
    """Runs a program with `env` added, and requires the exit `status` unless that is None."""
    words = [str(word) for word in command]
    result = subprocess.run(
        words,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="backslashreplace",
        timeout=_HANG_SECONDS,
    )
    if status is not None and result.returncode != status:
        raise AssertionError(
            f"exit status {result.returncode}, not {status}: {shlex.join(words)}\n"
            f"{result.stdout}{result.stderr}"
        )
    return result


def sdec(*arguments: Argument, status: int | None = 0, cwd: Path | None = None) -> Result:
    return run(SDEC, *arguments, status=status, cwd=cwd)


def write_files(folder: Path, files: Mapping[str, str]) -> list[Path]:
    """Writes each text under its relative name, and returns the paths in the same order."""
    paths = []
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        paths.append(path)
    return paths


def find_program(*names: str) -> str:
    """The first of `names` on PATH. A missing tool fails the test: a skip would hide it."""
    for name in names:
        path = shutil.which(name)
        if path:
            return path
    raise AssertionError(f"this test needs {' or '.join(names)} on PATH")


def find_compiler(compiler: str = "gcc", language: str = "c") -> str:
    """The driver for one of COMPILERS. Any other name is a program, such as a cross compiler."""
    return find_program(*_DRIVERS.get((compiler, language), (compiler,)))


def compile_strictly(
    *arguments: Argument,
    compiler: str = "gcc",
    language: str = "c",
    status: int | None = 0,
) -> Result:
    """Calls a compiler as C11 or C++17, with the warnings that generated code must not raise."""
    driver = find_compiler(compiler, language)
    return run(driver, STANDARDS[language], *WARNINGS, "-x", language, *arguments, status=status)


def compile_and_run(
    sources: Iterable[Path],
    program: Path,
    flags: Iterable[Argument] = (),
    compiler: str = "gcc",
    language: str = "c",
    status: int | None = 0,
) -> Result:
    """Builds `program` strictly and runs it. `status` is what the program must exit with."""
    compile_strictly(*sources, *flags, "-o", program, compiler=compiler, language=language)
    return run(program, status=status)
