"""sde_add_library's BASELINE and GDB."""

from consumer import APPLICATION, printing
from sde_debugging import run_gdb
from sde_testing import run

FILES = {"m.idl": "typedef t { u8 a; u8 b; }\n", "main.c": printing("m.h", "m_t_OFFSETOF_b")}


def test_baseline_fails_every_build_until_the_layout_is_back_or_accepted(any_project):
    project = any_project
    project.describe("sde_add_library(types FILES m.idl BASELINE layout.json)" + APPLICATION)
    project.write(FILES)
    project.configure()
    assert "build the target 'types_baseline'" in project.failed_build()
    project.build("--target", "types_baseline")
    assert project.output() == "1"
    project.assert_next_build_does_nothing()

    project.write({"m.idl": "typedef t { u8 b; u8 a; }\n"})
    for _ in range(2):
        assert "m.t: b moved from 1 to 0" in project.failed_build()
    project.write({"m.idl": "typedef t { u8 b @at(1); u8 a; }\ntypedef u { u8 c; }\n"})
    assert project.output() == "1"

    baseline = (project.source / "layout.json").read_text()
    project.write({"layout.json": baseline.replace('"u8"', '"i8"')})
    assert "changed type from i8 to u8" in project.failed_build()

    project.write({"layout.json": baseline, "m.idl": "typedef t {"})
    accept = run("cmake", "--build", project.binary, "--target", "types_baseline", status=None)
    assert accept.returncode != 0 and (project.source / "layout.json").read_text() == baseline
    project.write({"m.idl": "typedef t { u8 b; u8 a; }\n"})
    project.build("--target", "types_baseline")
    assert project.output() == "0"


def test_gdb_finds_the_printers_in_the_program(project):
    project.describe("sde_add_library(types FILES m.idl GDB)" + APPLICATION)
    main = '#include "m.h"\nm_t_t object = {.b = 2};\nint main(void) { return object.a; }\n'
    project.write({**FILES, "main.c": main})
    project.configure("-DCMAKE_BUILD_TYPE=Debug")
    project.build()
    assert run_gdb(project.binary / "app", ["print object"]) == ["{a = 0, b = 2}"]
