"""The programs that must behave on sdevm as on the JDK. README.md lists their markers."""

import functools
import re
import shlex
from dataclasses import dataclass
from itertools import chain, takewhile
from pathlib import Path

from machines import CACHE, HERE, Outcome, on_jdk_once, on_vm
from sde_java import JDK_VERSION, compiled

PROGRAMS_DIR = HERE / "programs"
MARKERS = {
    "heap": "200k",
    "jdk-heap": "256m",
    "stress": "yes",
    "options": "",
    "args": "",
    "stderr": "any",
    "releases": "",
}


@dataclass(frozen=True)
class Program:
    source: Path
    markers: dict[str, str]

    @property
    def name(self) -> str:
        return self.source.stem

    @property
    def sources(self) -> list[Path]:
        """Its own file, and those of the packages beside it that it imports."""
        text = self.source.read_text(encoding="utf-8")
        packages = sorted(set(re.findall(r"(?m)^import (?:static )?(\w+)", text)))
        files = (sorted((PROGRAMS_DIR / package).glob("*.java")) for package in packages)
        return [self.source, *chain(*files)]

    @property
    def older_releases(self) -> list[int]:
        return [int(release) for release in self.markers["releases"].split()]

    @property
    def stdin(self) -> bytes:
        path = self.source.with_suffix(".in")
        return path.read_bytes() if path.exists() else b""

    def command_line(self, heap: str, class_path: Path) -> list[str]:
        options = [f"-Xmx{heap}", *shlex.split(self.markers["options"])]
        arguments = shlex.split(self.markers["args"])
        return [*options, "-cp", str(class_path), self.name, *arguments]


def read_program(source: Path) -> Program:
    lines = source.read_text(encoding="utf-8").splitlines()
    heading = "\n".join(takewhile(lambda line: line.startswith("//"), lines))
    given = re.findall(rf"^// ({'|'.join(MARKERS)}): (.*)$", heading, re.MULTILINE)
    return Program(source, MARKERS | dict(given))


PROGRAMS = {path.stem: read_program(path) for path in sorted(PROGRAMS_DIR.glob("*.java"))}


@functools.cache
def classes(release: int = JDK_VERSION) -> Path:
    sources = {
        source
        for program in PROGRAMS.values()
        if release in (JDK_VERSION, *program.older_releases)
        for source in program.sources
    }
    return compiled(sources, CACHE / f"programs-{release}", release=release)


def expected_outcome(program: Program) -> Outcome:
    inputs = [path.read_bytes() for path in program.sources]
    command_line = program.command_line(program.markers["jdk-heap"], classes(JDK_VERSION))
    return on_jdk_once(inputs, *command_line, stdin=program.stdin)


def assert_behaves_as_on_jdk(
    program: Program,
    configuration: str,
    *options: str,
    release: int = JDK_VERSION,
    class_path: Path | None = None,
) -> None:
    expected = expected_outcome(program)
    assert expected.stdout, f"the program printed nothing on the JDK:\n{expected.stderr}"
    own_line = program.command_line(program.markers["heap"], class_path or classes(release))
    command_line = [*options, *own_line]
    actual = on_vm(*command_line, configuration=configuration, stdin=program.stdin)
    context = f"{configuration}: {shlex.join(command_line)}\n{actual.stderr[:3000]}"
    assert_same_text(actual.stdout, expected.stdout, context)
    assert actual.status == expected.status, f"exit status {actual.status}, from {context}"
    if program.markers["stderr"] == "same":
        assert_same_text(actual.stderr, expected.stderr, context)


def assert_same_text(actual: str, expected: str, context: str) -> None:
    """Shows the first line that differs, since a whole diff of long outputs takes minutes."""
    pairs = zip(*([*text.split("\n"), "(the end)"] for text in (actual, expected)))
    for number, (ours, theirs) in enumerate(pairs, start=1):
        assert ours == theirs, f"line {number}\nsdevm: {ours!r}\nJDK:   {theirs!r}\n{context}"
