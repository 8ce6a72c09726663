"""A configuration in a scratch folder, and C programs that use its headers."""

import re
from collections.abc import Mapping
from pathlib import Path

from sde_testing import (
    SOURCE_DIR,
    Argument,
    Result,
    compile_and_run,
    compile_strictly,
    run,
    sdec,
    write_files,
)

EXPECT_DIR = SOURCE_DIR / "tests" / "golden"


def contents(folder: Path) -> dict[str, bytes]:
    """Every file under `folder`, hidden ones too."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def error_places(stderr: str) -> list[str]:
    """The `file:line:column` of each error."""
    return re.findall(r"^(\S+:\d+:\d+): error: ", stderr, re.MULTILINE)


def run_after(script: str, *command: Argument, cwd: Path | None = None, status: int = 0) -> Result:
    """Runs the command with the limits and signal settings that a shell script leaves."""
    return run("sh", "-c", f'{script} && exec "$@"', "sh", *command, cwd=cwd, status=status)


class Project:
    def __init__(self, folder: Path, files: Mapping[str, str]) -> None:
        write_files(folder, files)
        self.folder = folder
        self.out = folder / "out"
        self.inputs = [name for name in files if name.endswith((".idl", ".imp"))]

    def sdec(self, command: str, *options: str, status: int = 0) -> Result:
        return sdec(command, *self.inputs, *options, status=status, cwd=self.folder)

    def generate(self, *options: str, status: int = 0) -> Result:
        return self.sdec("generate", "-o", "out", *options, status=status)

    def _unit(self, source: str) -> Path:
        return write_files(self.folder, {"main.c": source + "\n"})[0]

    def _includes(self) -> list[str]:
        return [f"-I{folder}" for folder in (self.out, self.folder, EXPECT_DIR)]

    def compile(
        self, source: str, *flags: str, compiler: str = "gcc", language: str = "c", status: int = 0
    ) -> Result:
        arguments = ["-fsyntax-only", *self._includes(), *flags, str(self._unit(source))]
        return compile_strictly(*arguments, compiler=compiler, language=language, status=status)

    def run(
        self, source: str, *flags: str, compiler: str = "gcc", language: str = "c", status: int = 0
    ) -> Result:
        options = [*self._includes(), *flags]
        program = self.folder / "main"
        return compile_and_run([self._unit(source)], program, options, compiler, language, status)


def generated(folder: Path, files: Mapping[str, str], *options: str) -> Project:
    project = Project(folder, files)
    project.generate(*options)
    return project
