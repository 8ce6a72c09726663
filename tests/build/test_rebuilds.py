"""One build brings everything up to date, and the next does nothing."""

import pytest
from consumer import APPLICATION, RECORD, Consumer, printing


def write_importing_project(project):
    project.describe("sde_add_library(types FILES m.idl m.imp IMPORT_DIRS lib)" + APPLICATION)
    project.write(
        {
            "lib/base.idl": "typedef cell { u8 bytes[3]; }\n",
            "m.idl": "import base;\ntypedef pair { cell a; cell b; }\nservice size() -> i32;\n",
            "m.imp": 'source "m.c";\nservice size { pair_size }\n',
            "m.c": "int32_t pair_size(void) { return m_pair_SIZEOF; }\n",
            "main.c": printing("m.h", "100 * m_pair_SIZEOF + m_size()"),
        }
    )
    project.configure()
    assert project.output() == "606"


def test_imported_change_reaches_library_and_client(any_project):
    write_importing_project(any_project)
    any_project.assert_next_build_does_nothing()
    any_project.write({"lib/base.idl": "typedef cell { u8 bytes[4]; }\n"})
    assert any_project.output() == "808"
    any_project.assert_next_build_does_nothing()


# CMake's own Makefiles cannot name a source folder that has a '#'. For Ninja it drops the depfile's
# escapes, so sdec runs in every build, though nothing is compiled again.
@pytest.mark.parametrize(
    "generator, folder", [("Ninja", "no #1"), ("Ninja", "a$b"), ("Unix Makefiles", "a$b")]
)
def test_special_character_in_the_source_path(tmp_path, prefix, generator, folder):
    project = Consumer(tmp_path, prefix, generator)
    project.source = tmp_path / folder
    write_importing_project(project)
    project.write({"lib/base.idl": "typedef cell { u8 bytes[4]; }\n"})
    assert project.output() == "808"
    assert "Building" not in project.build()


def test_imported_file_may_move(any_project):
    write_importing_project(any_project)
    any_project.assert_next_build_does_nothing()
    any_project.write({"base.idl": "typedef cell { u8 bytes[4]; }\n"})
    (any_project.source / "lib/base.idl").unlink()
    assert any_project.output() == "808"
    any_project.assert_next_build_does_nothing()


def test_edit_that_changes_no_header_compiles_nothing(any_project):
    write_importing_project(any_project)
    any_project.write({"lib/base.idl": "typedef cell { u8 bytes[3]; }  // A remark.\n"})
    log = any_project.build()
    assert "Generating SDE headers" in log
    assert "Building" not in log
    any_project.assert_next_build_does_nothing()


def test_deleted_header_comes_back(any_project):
    write_importing_project(any_project)
    for name in ("m.h", "sde_digest.h"):
        header = any_project.binary / "types.sde" / name
        header.unlink()
        assert any_project.output() == "606"
        assert header.exists()
        any_project.assert_next_build_does_nothing()


def test_build_works_after_cleaning(any_project):
    write_importing_project(any_project)
    assert "Generating SDE headers" in any_project.build("--clean-first")
    assert any_project.output() == "606"


def test_mistake_fails_every_build_until_it_is_mended(any_project):
    write_importing_project(any_project)
    any_project.write({"lib/base.idl": "typedef cell { u9 a; }\n"})
    for _ in range(2):
        assert "base.idl:1:16: error:" in any_project.failed_build()
    any_project.write({"lib/base.idl": "typedef cell { u8 a; }\n"})
    assert any_project.output() == "202"


def test_client_of_two_libraries_follows_the_second(any_project):
    any_project.describe(
        "sde_add_library(types FILES m.idl)\nsde_add_library(more FILES n.idl)"
        + APPLICATION
        + "target_link_libraries(app PRIVATE more)"
    )
    any_project.write(
        {
            "m.idl": RECORD,
            "n.idl": "const LIMIT = 1;\n",
            "main.c": '#include "m.h"\n' + printing("n.h", "m_record_SIZEOF + n_LIMIT"),
        }
    )
    any_project.configure()
    assert any_project.output() == "17"
    any_project.write({"n.idl": "const LIMIT = 2;\n"})
    assert any_project.output() == "18"


def test_header_leaves_with_its_module(any_project):
    any_project.describe("sde_add_library(types FILES m.idl n.idl)" + APPLICATION)
    any_project.write({"m.idl": RECORD, "n.idl": RECORD, "main.c": printing("m.h", "1")})
    any_project.configure()
    any_project.build()
    assert (any_project.binary / "types.sde/n.h").exists()
    any_project.describe("sde_add_library(types FILES m.idl)" + APPLICATION)
    (any_project.source / "n.idl").unlink()
    assert any_project.output() == "1"
    assert not (any_project.binary / "types.sde/n.h").exists()
    any_project.assert_next_build_does_nothing()
