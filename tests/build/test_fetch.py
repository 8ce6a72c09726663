"""SDE as a dependency that FetchContent clones."""

import re
import shutil

import pytest
from consumer import APPLICATION, RECORD, printing
from sde_testing import SDEC, SOURCE_DIR, TEST_ALL, run


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A repository of the source tree as it stands, which need not be a checkout itself."""
    repository = tmp_path_factory.mktemp("repository")
    for path in SOURCE_DIR.iterdir():
        if path.is_file():
            shutil.copy(path, repository)
        elif not path.name.startswith((".", "build")) and not (path / "CMakeCache.txt").exists():
            shutil.copytree(path, repository / path.name)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Everything")
    return repository.as_uri()


@pytest.fixture
def fetching(project, url):
    obtain = f"""
        include(FetchContent)
        FetchContent_Declare(sde GIT_REPOSITORY {url} GIT_TAG main)
        FetchContent_MakeAvailable(sde)
    """
    project.describe("sde_add_library(types FILES m.idl)" + APPLICATION, obtain=obtain)
    project.write({"m.idl": RECORD, "main.c": printing("m.h", "m_record_SIZEOF")})
    return project


def test_fetched_package_works_with_a_given_sdec(fetching):
    fetching.configure(f"-DSDE_EXECUTABLE={SDEC}")
    assert fetching.output() == "16"


def test_only_sdec_is_built_and_nothing_is_installed(fetching, tmp_path):
    fetching.configure()
    commands = run("ninja", "-C", fetching.binary, "-t", "commands").stdout
    assert set(re.findall(r"-o \S*sde-build/(\w+)/", commands)) == {"generator", "bin"}
    assert re.findall(r"-o \S*sde-build/bin/(\w+)", commands) == ["sdec"]
    assert "javac" not in commands
    assert not (fetching.binary / "CPackConfig.cmake").exists()
    run("cmake", "--install", fetching.binary, "--prefix", tmp_path / "installed")
    assert not (tmp_path / "installed").exists()
    if TEST_ALL:
        assert fetching.output() == "16"
        fetching.assert_next_build_does_nothing()


def test_choosing_needs_an_sdec_that_is_already_built(project):
    project.describe(
        "sde_choose(files SPECS m.idl FROM . MINIMIZE flash)",
        obtain=f"""
            include([[{SOURCE_DIR}/cmake/package/SdeAddLibrary.cmake]])
            add_executable(sdec main.c)
            add_executable(sde::sdec ALIAS sdec)
        """,
    )
    assert "Use find_package(sde), or set SDE_EXECUTABLE" in project.configure(status=1)
