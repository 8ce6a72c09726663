import functools
import shutil

import pytest

from sde_testing import BUILD_DIR, SANITIZERS, SOURCE_DIR, WARNINGS, find_compiler, run

# The compiler and its flags. One build has every check, and the other none and every optimisation.
STYLES = {
    "checked": ("gcc", SANITIZERS),
    "optimised": ("clang", ("-O3", "-DNDEBUG")),
}


@pytest.fixture(scope="session")
def built_sample(tmp_path_factory):
    """Copies a sample out of the tree, builds it in its build/, and gives the copy's folder."""

    @functools.cache
    def build(name, style):
        folder = tmp_path_factory.mktemp(f"{name}_{style}") / name
        source = SOURCE_DIR / "samples" / name
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns("build"))
        compiler, flags = STYLES[style]
        environment = {
            "CC": find_compiler(compiler),
            "CFLAGS": " ".join(["-std=c11", *WARNINGS, *flags]),
        }
        run("cmake", "-GNinja", "-Bbuild", f"-Dsde_DIR={BUILD_DIR}", cwd=folder, env=environment)
        run("cmake", "--build", "build", cwd=folder)
        return folder

    return build
