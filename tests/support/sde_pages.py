"""Runs the examples of a Markdown page.

A fenced block whose first line is a comment that holds only a file name is written, whole, to the
page's folder. In a `console` block each line that starts with `$ ` is run there, and its standard
output and error together must be the lines that follow. No other block is run.
"""

import difflib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sde_testing import BUILD_DIR, SDEC, run, write_files

_BLOCK = re.compile(
    r"^(?P<indent> *)```(?P<language>.*)\n(?P<body>(?:.*\n)*?)(?P=indent)```$", re.MULTILINE
)
_FILE_NAME = re.compile(r"(?://|#|/\*) *((?:[\w-]+/)*(?:[\w-]+(?:\.\w+)+|Makefile)) *(?:\*/)?")
_PROMPT = "$ "


@dataclass
class File:
    line: int
    name: str
    text: str


@dataclass
class Command:
    line: int
    text: str
    output: list[str] = field(default_factory=list)


def run_page(page: Path, folder: Path) -> int:
    """Runs the examples in order, and returns the number of commands."""
    steps = list(_read_steps(page))
    if steps and isinstance(steps[-1], File):
        raise _fault(page, steps[-1].line, f"no command follows {steps[-1].name}")
    for step in steps:
        if isinstance(step, File):
            write_files(folder, {step.name: step.text})
        else:
            _run_command(page, step, folder)
    return sum(isinstance(step, Command) for step in steps)


def _fault(page: Path, line: int, message: str) -> AssertionError:
    return AssertionError(f"{page}:{line}: {message}")


def _read_steps(page: Path) -> Iterator[File | Command]:
    text = page.read_text(encoding="utf-8")
    for block in _BLOCK.finditer(text):
        first_line = text.count("\n", 0, block.start("body")) + 1
        lines = [line.removeprefix(block["indent"]) for line in block["body"].splitlines()]
        if block["language"].strip() == "console":
            yield from _read_commands(page, first_line, lines)
        elif lines and (name := _FILE_NAME.fullmatch(lines[0])):
            yield File(first_line, name[1], "\n".join(lines) + "\n")
        elif any(line.startswith(_PROMPT) for line in lines):
            raise _fault(page, first_line, "a prompt outside a console block would not be run")


def _read_commands(page: Path, first_line: int, lines: list[str]) -> list[Command]:
    if not lines or not lines[0].startswith(_PROMPT):
        raise _fault(page, first_line, "a console block must start with a command")
    commands = []
    for number, line in enumerate(lines, first_line):
        if line.startswith(_PROMPT):
            commands.append(Command(number, line.removeprefix(_PROMPT)))
        else:
            commands[-1].output.append(line)
    return commands


def _run_command(page: Path, command: Command, folder: Path) -> None:
    environment = {
        "PATH": f"{SDEC.resolve().parent}{os.pathsep}{os.environ['PATH']}",
        "sde_DIR": str(BUILD_DIR),
        # Under `make test`, these would change what a page's own make does and prints.
        "MAKEFLAGS": "",
        "MAKELEVEL": "",
    }
    script = f"exec 2>&1\n{command.text}"
    result = run("bash", "-o", "pipefail", "-c", script, status=None, cwd=folder, env=environment)
    printed = result.stdout.splitlines()
    if printed != command.output:
        difference = difflib.unified_diff(command.output, printed, "page", "printed", lineterm="")
        raise _fault(page, command.line, "\n".join([command.text, *difference]))
    # A page may show a refusal, but neither a silent failure nor a crash.
    if result.returncode not in ((0, 1, 2) if printed else (0,)):
        raise _fault(page, command.line, f"exit status {result.returncode}: {command.text}")
