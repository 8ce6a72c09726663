"""Each sample is built as a project of its own, and must print what its README shows."""

import pytest

from sde_pages import run_page
from sde_testing import SOURCE_DIR

# One with a toolchain file is firmware, which the cross tests run.
NAMES = sorted(
    path.parent.name
    for path in SOURCE_DIR.glob("samples/*/CMakeLists.txt")
    if not path.with_name("toolchain.cmake").exists()
)


@pytest.mark.parametrize("style", ["checked", "optimised"])
@pytest.mark.parametrize("name", NAMES)
def test_sample_prints_what_its_readme_shows(name, style, built_sample):
    folder = built_sample(name, style)
    readme = folder / "README.md"
    assert run_page(readme, folder) > 0
    programs = [path for path in folder.glob("build/*") if path.is_file() and is_program(path)]
    shown = readme.read_text(encoding="utf-8")
    assert programs
    assert [path.name for path in programs if f"$ build/{path.name}\n" not in shown] == []


def is_program(path):
    return path.stat().st_mode & 0o100 != 0
