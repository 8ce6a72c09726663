"""The classes of fixtures/: common/ compiled with before/, and a later version of the latter."""

import functools
from pathlib import Path

from machines import CACHE, HERE
from sde_java import COMMONS_CODEC, JZLIB, compiled

LIBRARY_JARS = f"{JZLIB}:{COMMONS_CODEC}"


@functools.cache
def original_classes() -> Path:
    sources = [*HERE.glob("fixtures/common/*.java"), *HERE.glob("fixtures/before/*.java")]
    return compiled(sources, CACHE / "before", "-cp", LIBRARY_JARS, release=17)


@functools.cache
def changed_classes() -> Path:
    return compiled(HERE.glob("fixtures/after/*.java"), CACHE / "after", release=17)


def class_files(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(folder.glob(f"{pattern}.class"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}
