"""The ways to obtain sde_add_library, and its arguments."""

import re

import pytest
from consumer import APPLICATION, RECORD, Consumer, printing
from sde_testing import BUILD_DIR, SDEC, SOURCE_DIR, TEST_ALL

LIBRARY = "sde_add_library(types FILES m.idl)"
FILES = {"m.idl": RECORD, "main.c": printing("m.h", "m_record_SIZEOF")}
SUBDIRECTORY = f"add_subdirectory([[{SOURCE_DIR}]] sde)"


def test_installed_package_mentions_no_tree_that_it_came_from(prefix):
    files = list((prefix / "lib/cmake/sde").iterdir())
    assert "sde-config.cmake" in [file.name for file in files]
    for file in files:
        for tree in SOURCE_DIR, BUILD_DIR:
            assert not re.search(rf"(?<![\w}}]){re.escape(str(tree))}\b", file.read_text())


def test_build_tree_is_a_package(project):
    project.describe(LIBRARY + APPLICATION)
    project.write(FILES)
    project.configure(f"-Dsde_DIR={BUILD_DIR}")
    assert str(SDEC) in project.build("--verbose")
    assert project.output() == "16"


def test_incompatible_version_is_refused(project):
    project.describe("", obtain="find_package(sde 99 REQUIRED)")
    assert 'compatible with requested version "99"' in project.configure(status=1)


def test_project_may_ask_for_old_policies(project):
    project.describe("cmake_policy(VERSION 3.10)\nadd_subdirectory(sub)")
    project.write({f"sub/{name}": text for name, text in FILES.items()})
    project.write({"sub/CMakeLists.txt": LIBRARY + APPLICATION})
    project.configure()
    assert project.output("sub/app") == "16"
    project.assert_next_build_does_nothing()


def test_several_configurations_share_the_headers(tmp_path, prefix):
    project = Consumer(tmp_path, prefix, "Ninja Multi-Config")
    project.describe(LIBRARY + APPLICATION)
    project.write(FILES)
    project.configure()
    project.build("--config", "Release")
    assert project.output("Debug/app") == "16"
    project.assert_next_build_does_nothing()


@pytest.mark.skipif(not TEST_ALL, reason="compiles sdec again; run by ./dev test all")
def test_subdirectory_builds_only_sdec(project):
    project.describe(LIBRARY + APPLICATION, obtain=SUBDIRECTORY)
    project.write(FILES)
    project.configure()
    assert project.output() == "16"
    assert [path.name for path in (project.binary / "sde/bin").iterdir()] == ["sdec"]
    assert not (project.binary / "sde/tests").exists()
    project.assert_next_build_does_nothing()


def test_subdirectory_with_a_given_sdec_needs_no_cxx_compiler(project):
    project.describe(LIBRARY + APPLICATION, obtain=SUBDIRECTORY)
    project.write(FILES)
    assert "CXX" not in project.configure(f"-DSDE_EXECUTABLE={SDEC}")
    assert project.output() == "16"


def test_missing_sdec_is_refused(project):
    project.describe(LIBRARY)
    message = project.configure(f"-DSDE_EXECUTABLE={project.source}/none", status=1)
    assert "SDE_EXECUTABLE must be the absolute path of an existing sdec" in message


def test_layout_argument_reaches_sdec(project):
    project.describe("sde_add_library(types FILES m.idl LAYOUT packed)" + APPLICATION)
    project.write(FILES)
    project.configure()
    assert project.output() == "10"


@pytest.mark.parametrize("arguments", ["", "m.idl", "FILES m.idl LAYOUT"])
def test_faulty_call_shows_the_usage(project, arguments):
    project.describe(f"sde_add_library(types {arguments})")
    assert "usage: sde_add_library(NAME FILES" in project.configure(status=1)
