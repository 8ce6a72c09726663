"""`./dev lint`: runs every formatter and linter, and fails if any of them objects."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_flags import BUILD, ROOT, tidy_arguments, unit_of

CODE_SUFFIXES = {".c", ".h", ".cpp", ".hpp"}

Command = list[str | Path]


def is_outside_project(folder: Path) -> bool:
    """Build trees, hidden state and golden expectations hold nothing that a person wrote."""
    return (
        (folder.parent == ROOT and folder.name.startswith("build"))
        or (folder / "CMakeCache.txt").exists()
        or (folder.name.startswith(".") and folder.name != ".ci")
        or folder.name in {"expected", "__pycache__"}
    )


def project_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.is_dir():
            yield path
        elif not is_outside_project(path):
            yield from project_files(path)


def is_shell_script(path: Path) -> bool:
    with path.open("rb") as file:
        return re.match(rb"#!.*\b(ba)?sh\b", file.readline()) is not None


def is_python_test(path: Path) -> bool:
    return path.name.startswith("test_") or path.name == "conftest.py"


def llvm_tool(name: str) -> str:
    return shutil.which(f"{name}-19") or name


def passes(command: Command) -> bool:
    """Runs a tool, and shows its output only if it fails."""
    try:
        result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except FileNotFoundError:
        print(f"{command[0]} is not installed", flush=True)
        return False
    if result.returncode != 0:
        print(result.stdout.decode(errors="replace"), end="", flush=True)
    return result.returncode == 0


def all_pass(title: str, commands: list[Command]) -> bool:
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", os.cpu_count() or 1))
    with ThreadPoolExecutor(jobs) as pool:
        passed = all(list(pool.map(passes, commands)))
    print(f"{title}: {'clean' if passed else 'FAILED'}", flush=True)
    return passed


def on_files(command: Command, files: list[Path]) -> list[Command]:
    return [[*command, *files]] if files else []


def mypy_commands(scripts: list[Path]) -> list[Command]:
    """One run for each folder, since scripts in different folders may share a name."""
    folders = sorted({script.parent for script in scripts})
    return [["mypy", *(path for path in scripts if path.parent == folder)] for folder in folders]


def tidy_commands(code: list[Path]) -> list[Command]:
    tidy = [
        llvm_tool("clang-tidy"),
        "--quiet",
        f"--header-filter=^{re.escape(str(ROOT))}/",
        f"--exclude-header-filter=^{re.escape(str(BUILD))}/",
        # Warnings are the build's business.
        "--extra-arg=-w",
    ]
    units = dict.fromkeys(map(unit_of, code))
    return [[*tidy, unit, *arguments] for unit in units if (arguments := tidy_arguments(unit))]


def main() -> int:
    wanted = [Path(argument).resolve() for argument in sys.argv[1:]] or [ROOT]
    files = [path for path in project_files(ROOT) if any(map(path.is_relative_to, wanted))]
    if not files:
        print("there is no file of the project under those paths", file=sys.stderr)
        return 2
    code = [path for path in files if path.suffix in CODE_SUFFIXES]
    python = [path for path in files if path.suffix == ".py"]
    shell = [path for path in files if is_shell_script(path)]
    formatter: Command = [llvm_tool("clang-format"), "--dry-run", "--Werror"]
    results = [
        all_pass("clang-format", on_files(formatter, code)),
        all_pass("shellcheck", on_files(["shellcheck"], shell)),
        all_pass("flake8", on_files(["flake8"], python)),
        all_pass("mypy", mypy_commands([path for path in python if not is_python_test(path)])),
        all_pass("clang-tidy", tidy_commands(code)),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
