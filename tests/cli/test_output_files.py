"""What `generate` writes, and when it leaves files alone."""

import os
import random
import re
import shlex
import time

import pytest
from projects import Project, contents, generated
from sde_messages import require_message
from sde_testing import SDEC, find_program, run, sdec, write_files

LONG_AGO = 1_000_000_000

DECLARATIONS = {
    "heap.idl": [
        "const SLOTS = 2 * sizeof(shapes.point);",
        "const SPARE = 1;",
        "enum kind : u8 { PAIR, TEXT }",
        "enum colour { WHITE, BLACK }",
        "abstract typedef object(type) { kind type; colour mark; }",
        "typedef pair : object case PAIR { ref<object>[SLOTS] slots; point at; }",
        "typedef text : object case TEXT { u16 length; char[length] bytes; }",
        "typedef arena {}",
        "service collect(ptr<arena> a);",
        "service reset(ptr<arena> a);",
    ],
    "shapes.idl": [
        "typedef point { u8 x; u32 y; }",
        "typedef owned { ptr<pair> owner; kind k; }",
    ],
    "storage.imp": ["type arena { block[4] blocks; }", "type block { u8 a; u64 b; }"],
    "collect.imp": ["service collect { collect_all }"],
    "reset.imp": ["service reset { reset_all }"],
}
FILES = {name: "\n".join(lines) + "\n" for name, lines in DECLARATIONS.items()}


def make_old(folder):
    for path in folder.rglob("*"):
        os.utime(path, (LONG_AGO, LONG_AGO))


def rewritten(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.name for path in files if path.stat().st_mtime != LONG_AGO}


def test_an_unchanged_file_is_not_rewritten(tmp_path):
    files = {"a.idl": "typedef t { u8 x; }", "b.idl": "typedef u { u8 x; }"}
    project = generated(tmp_path, files, "--depfile", "out/rule.d")
    make_old(tmp_path)
    project.generate("--depfile", "out/rule.d")
    assert rewritten(project.out) == set()
    write_files(tmp_path, {"b.idl": "typedef u { u16 x; }"})
    project.generate("--depfile", "out/rule.d")
    assert rewritten(project.out) == {"b.h"}


def test_a_damaged_header_is_put_right(tmp_path):
    project = generated(tmp_path, FILES)
    sound = contents(project.out)
    (project.out / "heap.h").write_bytes(sound["heap.h"] + b"\n")
    (project.out / "shapes.h").write_bytes(sound["shapes.h"].replace(b"include", b"INCLUDE"))
    (project.out / "sde.h").unlink()
    project.generate()
    assert contents(project.out) == sound


@pytest.mark.parametrize("mistake", ["typedef {", "typedef u { x y; }", "typedef u { u8 new; }"])
def test_faulty_input_changes_no_file(mistake, tmp_path):
    project = generated(tmp_path, {"a.idl": "const A = 1;", "b.idl": ""}, "--depfile", "out/d")
    before = contents(project.out)
    make_old(tmp_path)
    write_files(tmp_path, {"a.idl": "const A = 2;", "b.idl": mistake})
    project.generate("--depfile", "out/d", status=1)
    assert contents(project.out) == before
    assert rewritten(project.out) == set()


@pytest.mark.parametrize("blocked", ["z.h", "rule.d"])
def test_one_unwritable_file_keeps_all_from_changing(blocked, tmp_path):
    project = generated(tmp_path, {"a.idl": "const A = 1;"})
    before = contents(project.out)
    (project.out / blocked).mkdir()
    changed = Project(tmp_path, {"a.idl": "const A = 2;", "z.idl": ""})
    require_message(changed.generate("--depfile", "out/rule.d", status=1).stderr, "kCannotWrite")
    assert contents(project.out) == before


def test_the_output_folder_is_made_and_other_files_in_it_stay(tmp_path):
    project = Project(tmp_path, {"m.idl": "", "kept/notes.txt": "mine"})
    project.sdec("generate", "-o", "new/deep")
    project.sdec("generate", "-o", "kept")
    assert contents(tmp_path / "new/deep").keys() == {"m.h", "m_private.h", "sde.h"}
    assert contents(tmp_path / "kept") == {**contents(tmp_path / "new/deep"), "notes.txt": b"mine"}


def test_output_holds_no_date_and_no_path(tmp_path):
    here = generated(tmp_path / "here", FILES)
    elsewhere = write_files(tmp_path / "elsewhere", FILES)
    make_old(tmp_path / "elsewhere")
    sdec("generate", *elsewhere, "-o", tmp_path / "out")
    assert contents(tmp_path / "out") == contents(here.out)
    for form in ("text", "json"):
        report = sdec("layout", *elsewhere, "--format", form).stdout
        assert report == here.sdec("layout", "--format", form).stdout
    date = re.compile(rf"\b{time.strftime('%Y')}\b|\d\d:\d\d:\d\d|__DATE__|__TIME".encode())
    assert [name for name, text in contents(here.out).items() if date.search(text)] == []


def all_outputs(project):
    project.generate()
    outputs = {name: text.decode() for name, text in contents(project.out).items()}
    for form in ("text", "json"):
        outputs[form] = project.sdec("layout", "--format", form).stdout
    return outputs


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_files_does_not_matter(seed, tmp_path):
    shuffled = dict(random.Random(seed).sample(list(FILES.items()), len(FILES)))
    expected = all_outputs(Project(tmp_path / "given", FILES))
    assert all_outputs(Project(tmp_path / "shuffled", shuffled)) == expected


def unordered(outputs):
    """Headers and reports follow the order of declarations, but must hold the same lines."""
    return {
        name: sorted(line.rstrip(",") for line in text.splitlines())
        for name, text in outputs.items()
    }


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_declarations_does_not_matter(seed, tmp_path):
    chance = random.Random(seed)
    shuffled = {
        name: "\n".join(chance.sample(lines, len(lines))) for name, lines in DECLARATIONS.items()
    }
    project = Project(tmp_path / "shuffled", shuffled)
    expected = all_outputs(Project(tmp_path / "given", FILES))
    assert unordered(all_outputs(project)) == unordered(expected)
    project.compile('#include "shapes.h"\n#include "heap_private.h"\n')


class Build:
    """A Makefile that runs sdec, and learns of the imported file from the depfile alone."""

    def __init__(self, folder, library):
        self.folder = folder
        self.imported = folder / library / "base.idl"
        command = [str(SDEC), "generate", "m.idl", "-I", library, "-o", "out", "--depfile", "m.d"]
        recipe = shlex.join(command).replace("$", "$$")
        write_files(
            folder,
            {
                "Makefile": f"out/m.h: m.idl\n\t{recipe}\n-include m.d\n",
                "m.idl": "import base; typedef t { u8[N] bytes; }",
                f"{library}/base.idl": "const N = 3;",
            },
        )

    def make(self, *options, status=0):
        run(find_program("make"), *options, cwd=self.folder, status=status, env={"MAKEFLAGS": ""})

    def header(self):
        return (self.folder / "out" / "m.h").read_text()


@pytest.mark.parametrize(
    "library", ["plain", "a b", "a#b", "a$b", "$(a) #b", "a:b", "a%b", "a[b]", "a*b", "é"]
)
def test_make_regenerates_when_an_imported_file_changes(library, tmp_path):
    build = Build(tmp_path, library)
    build.make()
    make_old(tmp_path)
    build.make("--question")
    build.imported.write_text("const N = 5;")
    build.make("--question", status=1)
    build.make()
    assert "#define m_t_SIZEOF 5\n" in build.header()


@pytest.mark.parametrize("library", ["a b#$", "a%b"])
def test_make_goes_on_when_an_imported_file_is_gone(library, tmp_path):
    build = Build(tmp_path, library)
    build.make()
    make_old(tmp_path)
    build.imported.unlink()
    write_files(tmp_path, {"m.idl": "typedef t { u8[7] bytes; }"})
    build.make()
    assert "#define m_t_SIZEOF 7\n" in build.header()


def test_make_reads_an_awkward_output_folder_as_a_target(tmp_path):
    files = {"m.idl": "", "Makefile": "include m.d\n%.h:\n\t@false\n"}
    Project(tmp_path, files).sdec("generate", "-o", "a b#$c", "--depfile", "m.d")
    question = (find_program("make"), "--question", "a b#$c/m.h")
    make_old(tmp_path)
    run(*question, cwd=tmp_path, status=0)
    (tmp_path / "m.idl").touch()
    run(*question, cwd=tmp_path, status=1)
