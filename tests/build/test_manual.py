"""The build files printed in docs/build.md, as they stand."""

import re

from consumer import printing
from sde_testing import SDEC, SOURCE_DIR, run

FILES = {
    "base.idl": "const SIDES = 3;\n",
    "shapes.idl": "import base;\nconst CORNERS = SIDES;\nservice corners() -> i32;\n",
    "shapes_flat.imp": 'source "shapes_flat.c";\nservice corners { flat_corners }\n',
    "shapes_flat.c": "int32_t flat_corners(void) { return shapes_CORNERS; }\n",
    "main.c": printing("shapes.h", "10 * shapes_CORNERS + shapes_corners()"),
}


def example(language):
    page = (SOURCE_DIR / "docs/build.md").read_text(encoding="utf-8")
    (text,) = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return text


def test_cmake_example(project):
    project.write({**FILES, "CMakeLists.txt": example("cmake")})
    project.configure()
    assert project.output() == "33"


def test_make_example(project):
    def make(*options):
        run("make", f"SDEC='{SDEC}'", *options, cwd=project.source)
        return run(project.source / "app").stdout

    project.write({**FILES, "Makefile": example("make")})
    assert make() == "33"
    project.write({"base.idl": "const SIDES = 4;\n"})
    assert make() == "44"
    project.write({"base.idl": "const SIDES = 2 + 2;\n"})
    make()
    assert make("--question") == "44"
