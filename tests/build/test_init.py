"""The projects of `sdec init`, each built by its own tool with the installed sdec."""

import os

import pytest
from consumer import Consumer
from sde_testing import run, sdec

COMMON = {"main.c", "numbers.idl", "numbers_array.c", "numbers_array.imp"}
BUILD_FILES = {"cmake": "CMakeLists.txt", "make": "Makefile", "meson": "meson.build"}
REBUILD = {"cmake": "cmake --build build", "make": "make", "meson": "meson compile -C build"}


def times(folder):
    outputs = [path for path in folder.rglob("*") if path.suffix in {".o", ".h", ".stamp"}]
    return {path: path.stat().st_mtime_ns for path in [*outputs, folder / "app"]}


@pytest.mark.parametrize("system", BUILD_FILES)
def test_project_builds_and_follows_every_input(tmp_path, prefix, system):
    project = Consumer(tmp_path / "a project", prefix, "")
    folder = project.source
    environment = {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}", "MAKEFLAGS": ""}

    def shell(command):
        result = run("sh", "-c", command, cwd=folder, env=environment)
        assert "warning" not in (result.stdout + result.stderr).lower()
        return result.stdout.splitlines()[-1]

    def output_after(edits):
        project.write(edits)
        return shell(f"{REBUILD[system]} && build/app")

    def edited(name, old, new):
        text = (folder / name).read_text()
        assert old in text
        return {name: text.replace(old, new)}

    advice = sdec("init", folder, "--build", system).stdout
    assert {path.name for path in folder.iterdir()} == COMMON | {BUILD_FILES[system]}
    assert shell(advice.split(" run: ")[1]) == "sum 36, in 36 bytes"

    importing = edited("numbers.idl", "const CAPACITY = 8;", "import base; const CAPACITY = N;")
    assert output_after({"base.idl": "const N = 3;", **importing}) == "sum 6, in 16 bytes"
    assert output_after({"base.idl": "const N = 4;"}) == "sum 10, in 20 bytes"
    assert output_after(edited("numbers_array.imp", "u8 count", "u8 count; u32 spare")) == (
        "sum 10, in 24 bytes"
    )
    assert output_after(edited("numbers_array.c", "sum = 0", "sum = 1")) == "sum 11, in 24 bytes"

    output_after({"base.idl": "const N = 2 + 2;"})
    before = times(folder / "build")
    assert output_after({}) == "sum 11, in 24 bytes"
    assert times(folder / "build") == before

    (folder / "base.idl").unlink()
    alone = edited("numbers.idl", "import base;", "const N = 1;")
    assert output_after(alone) == "sum 2, in 12 bytes"


def test_cmake_is_the_default_and_other_files_stay(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    sdec("init", ".", cwd=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == COMMON | {"CMakeLists.txt", "notes.txt"}


def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path):
    (tmp_path / "main.c").write_text("mine")
    (tmp_path / "Makefile").symlink_to("elsewhere")
    errors = sdec("init", ".", "--build", "make", cwd=tmp_path, status=1).stderr
    assert "'./main.c' is already there" in errors and "'./Makefile' is already there" in errors
    assert {path.name for path in tmp_path.iterdir()} == {"main.c", "Makefile"}
    assert (tmp_path / "main.c").read_text() == "mine"


def test_faulty_requests_are_refused(tmp_path):
    (tmp_path / "file").write_text("")
    assert "cannot write" in sdec("init", tmp_path / "file", status=1).stderr
    assert "{cmake,make,meson}" in sdec("init", tmp_path, "--build", "bazel", status=2).stderr
    assert "its name is empty" in sdec("init", "", cwd=tmp_path, status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
