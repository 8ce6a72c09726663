"""The kinds of file that can be imported, and those that cannot."""

import os
import random
import re

import pytest
from importing import Toolchain, build
from random_records import random_records
from sde_testing import COMPILERS, TEST_ALL, find_compiler, find_program, run, sdec

SHARED = "struct shared { char a; struct { long b; } c; }; typedef struct { int d; } named;"
FIRST = SHARED + "struct first { struct shared e; named f; } one; int main(void) { return 0; }"
SECOND = SHARED + "struct second { struct shared *g; } two; _Thread_local named three;"


def declarations(*files):
    result = sdec("import", *files)
    assert result.stderr == ""
    return sorted(result.stdout.strip().split("\n\n"))


def build_both(folder, compiler, *flags):
    toolchain = Toolchain(compiler, ("-fPIC", *flags))
    return build(folder, FIRST, toolchain, "first.c"), build(folder, SECOND, toolchain, "second.c")


def refusal(*files):
    result = sdec("import", *files, status=1)
    assert result.stdout == ""
    return result.stderr


@pytest.mark.parametrize("compiler", COMPILERS)
def test_libraries_and_programs_give_what_their_objects_do(tmp_path, compiler):
    objects = build_both(tmp_path, compiler)
    expected = declarations(*objects)
    assert len(expected) == 5
    without_types = Toolchain().compile(tmp_path / "bare.c", "int bare;")
    run(find_program("ar"), "rcs", tmp_path / "static.a", objects[0], without_types, objects[1])
    run(find_compiler(compiler), *objects, "-shared", "-o", tmp_path / "shared.so")
    run(find_compiler(compiler), *objects, "-o", tmp_path / "program")
    run(find_program("ld"), "-r", *objects, "-o", tmp_path / "joined.o")
    run(find_program("objcopy"), "--only-keep-debug", tmp_path / "program", tmp_path / "debug")
    for name in ("static.a", "shared.so", "program", "joined.o", "debug"):
        assert declarations(tmp_path / name) == expected


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize(
    "flags", ["-gz", "-gdwarf64", "-gsplit-dwarf", "-gsplit-dwarf -gdwarf-4", "-gdwarf-2", "-O2"]
)
def test_forms_of_debug_information(tmp_path, compiler, flags):
    expected = declarations(*build_both(tmp_path, compiler))
    objects = build_both(tmp_path, compiler, *flags.split())
    run(find_compiler(compiler), *objects, "-o", tmp_path / "program")
    assert declarations(*objects) == expected
    assert declarations(tmp_path / "program") == expected


@pytest.mark.parametrize("version", ["-gdwarf-4", "-gdwarf-5"])
def test_type_units(tmp_path, version):
    expected = declarations(*build_both(tmp_path, "gcc"))
    objects = build_both(tmp_path, "gcc", version, "-fdebug-types-section")
    run(find_compiler(), *objects, "-o", tmp_path / "program")
    assert declarations(tmp_path / "program") == expected
    assert "only once they are linked" in refusal(objects[0])


def test_missing_split_file(tmp_path):
    built = build(tmp_path, FIRST, Toolchain("gcc", ("-gsplit-dwarf",)))
    built.with_suffix(".dwo").unlink()
    assert ".dwo file that is missing" in refusal(built)


@pytest.mark.parametrize("flag", ["-g0", "-g1"])
def test_without_debug_information(tmp_path, flag):
    built = Toolchain().compile(tmp_path / "c.c", FIRST, flag)
    run(find_program("ar"), "rcs", tmp_path / "static.a", built)
    for path in (built, tmp_path / "static.a"):
        assert f"'{path}' has no debug information about types; compile it with -g" in refusal(path)


def test_every_unusable_file_is_reported(tmp_path):
    (tmp_path / "text").write_text(FIRST)
    (tmp_path / "empty").touch()
    os.mkfifo(tmp_path / "pipe")
    good = build(tmp_path, FIRST)
    errors = refusal(good, *(tmp_path / name for name in ("missing", "text", "empty", "pipe", ".")))
    assert errors.count("sdec: error: cannot import") == 5
    assert errors.count("it is not an ELF object file") == 2
    assert errors.count("it is not a regular file") == 2


def test_a_file_is_required():
    assert "required" in sdec("import", "--type", "a", status=2).stderr


def test_files_must_be_for_one_processor(tmp_path):
    arm = build(tmp_path, SHARED, Toolchain("clang", ("--target=arm-none-eabi",)), "arm.c")
    riscv = build(tmp_path, SHARED, Toolchain("clang", ("--target=riscv32",)), "riscv.c")
    assert "it is for riscv32, but what came before it is for arm" in refusal(arm, riscv)


def test_unknown_processor(tmp_path):
    result = sdec("import", build(tmp_path, SHARED, Toolchain("clang", ("--target=s390x",))))
    assert "no built-in target is ELF machine 22 (64-bit, big-endian)" in result.stderr
    assert "i64 b;" in result.stdout


def test_relocations_that_cannot_be_applied(tmp_path):
    built = build(tmp_path, SHARED, Toolchain("clang", ("--target=hexagon",)))
    assert "cannot relocate it" in refusal(built)


def test_truncated_files(tmp_path):
    built = build(tmp_path, FIRST)
    archive = tmp_path / "static.a"
    run(find_program("ar"), "rcs", archive, built, build(tmp_path, SECOND, name="second.c"))
    for path in (built, archive):
        contents = path.read_bytes()
        for length in (20, len(contents) // 3, len(contents) // 2, len(contents) - 100):
            (tmp_path / "cut").write_bytes(contents[:length])
            assert "sdec: error: cannot import" in refusal(tmp_path / "cut")


def test_damaged_entries_give_a_message_or_a_sound_specification(tmp_path):
    built = build(tmp_path, random_records("damage", 12).source)
    headers = run(find_program("readelf"), "--wide", "--sections", built).stdout
    places = re.findall(r" \.debug_(?:info|abbrev) +\w+ +\w+ (\w+) (\w+)", headers)
    sections = [range(int(start, 16), int(start, 16) + int(size, 16)) for start, size in places]
    chooser = random.Random(1)
    statuses = set()
    for _ in range(3000 if TEST_ALL else 150):
        contents = bytearray(built.read_bytes())
        for _ in range(chooser.randint(1, 3)):
            contents[chooser.choice(chooser.choice(sections))] ^= 1 << chooser.randrange(8)
        (tmp_path / "damaged.o").write_bytes(contents)
        result = sdec("import", tmp_path / "damaged.o", status=None)
        statuses.add(result.returncode)
        if result.returncode == 0:
            (tmp_path / "m.idl").write_text(result.stdout)
            assert sdec("check", tmp_path / "m.idl", "--layout", "c").stderr == ""
        else:
            assert result.stderr.startswith("sdec: error: ")
    assert statuses == {0, 1}
