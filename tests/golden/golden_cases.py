"""Finding golden cases, and comparing or rewriting their expectations. See README.md."""

import difflib
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path

from sde_testing import UPDATE_GOLDEN

HERE = Path(__file__).resolve().parent
# Expectations are the same on every host.
TARGET = ("--target", "x86_64")


def cases(kind: str) -> list[Path]:
    return sorted(path for path in (HERE / kind).iterdir() if path.is_dir())


def words_of(file: Path) -> list[str]:
    return shlex.split(file.read_text(encoding="utf-8"), comments=True)


def arguments_of(case: Path) -> list[str]:
    if (case / "arguments").exists():
        return words_of(case / "arguments")
    return sorted(path.name for path in case.iterdir() if path.suffix in {".idl", ".imp"})


def read_folder(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*"))}


def _difference(name: str, expected: bytes, actual: bytes) -> str:
    old = expected.decode(errors="backslashreplace").splitlines(keepends=True)
    new = actual.decode(errors="backslashreplace").splitlines(keepends=True)
    return "".join(difflib.unified_diff(old, new, f"expected/{name}", f"actual/{name}"))


def require_expected(case: Path, outputs: Mapping[str, bytes]) -> None:
    """Requires `expected/` to hold just these outputs, after rewriting it if that was asked for."""
    folder = case / "expected"
    if UPDATE_GOLDEN and read_folder(folder) != outputs:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for name, text in outputs.items():
            (folder / name).write_bytes(text)
    expected = read_folder(folder)
    if expected != outputs:
        differences = "".join(
            _difference(name, expected.get(name, b""), outputs.get(name, b""))
            for name in sorted({*expected, *outputs})
        )
        raise AssertionError(f"if this is meant, run './dev golden':\n{differences}")
