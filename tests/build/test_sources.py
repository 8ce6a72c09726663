"""The `source` and `include` lines of .imp files."""

from consumer import APPLICATION, printing

SPECIFICATION = "typedef box {}\nservice size() -> i32;\n"
LIBRARY = "sde_add_library(types FILES m.idl x/m.imp)"
CLIENT = printing("m.h", "m_size()")

# It includes nothing, and only the private header knows the helper type.
SOURCE = "int32_t helper_size(void) { return m_helper_SIZEOF; }\n"


def implementation(directives, helper_bytes=5):
    return f"""
        {directives}
        type box {{ opaque(1) }}
        type helper {{ opaque({helper_bytes}) }}
        service size {{ helper_size }}
    """


def write(project, directives, files):
    project.write({"m.idl": SPECIFICATION, "main.c": CLIENT})
    project.write({"x/m.imp": implementation(directives), **files})


def test_only_real_source_lines_count(project):
    directives = """
        // source "line.c"; an unmatched [ and a backslash \\
        /* source "block.c"; **
           source "block.c"; */
        include "extra.h"; source /* "no.c" */
          "../a folder//one.c"; // it's "quoted"
    """
    project.describe(LIBRARY + APPLICATION)
    write(project, directives, {"a folder/one.c": SOURCE})
    project.write({"x/extra.h": "enum { EXTRA };\n"})
    project.configure()
    assert project.output() == "5"


def test_changed_source_line_is_followed(any_project):
    any_project.describe(LIBRARY + APPLICATION)
    write(any_project, 'source "one.c";', {"x/one.c": SOURCE})
    any_project.configure()
    assert any_project.output() == "5"
    write(any_project, 'source "two.c";', {"x/two.c": "int32_t helper_size(void) { return 9; }\n"})
    assert any_project.output() == "9"
    any_project.assert_next_build_does_nothing()


def test_two_libraries_compile_one_source_each_in_its_own_way(any_project):
    any_project.describe(
        LIBRARY
        + APPLICATION
        + """
        sde_add_library(wide FILES x/wide.imp m.idl)
        add_executable(wide_app main.c)
        target_link_libraries(wide_app PRIVATE wide)
        """
    )
    wide = implementation('source "one.c";', helper_bytes=7)
    write(any_project, 'source "one.c";', {"x/one.c": SOURCE, "x/wide.imp": wide})
    any_project.configure()
    assert any_project.output() == "5"
    assert any_project.output("wide_app") == "7"


def test_source_of_two_modules_gets_both_private_headers(project):
    project.describe("sde_add_library(types FILES m.idl x/m.imp n.idl n.imp)" + APPLICATION)
    files = {
        "x/one.c": SOURCE.replace("m_helper_SIZEOF", "m_helper_SIZEOF + n_other_SIZEOF"),
        "n.idl": "",
        "n.imp": 'implements n;\nsource "x/one.c";\ntype other { opaque(20) }\n',
    }
    write(project, 'source "one.c";', files)
    project.configure()
    assert project.output() == "25"


def test_cxx_project_compiles_a_cxx_source(project):
    project.describe(LIBRARY + APPLICATION.replace("main.c", "main.cpp"), languages="CXX")
    write(project, 'source "one.cpp";', {"x/one.cpp": SOURCE, "main.cpp": CLIENT})
    project.configure()
    assert project.output() == "5"


def test_source_in_a_language_that_is_not_enabled_is_refused(project):
    project.describe(LIBRARY)
    write(project, 'source "one.cpp";', {"x/one.cpp": SOURCE})
    assert "project() must enable its language" in project.configure(status=1)


def test_missing_implementation_is_refused(project):
    project.describe(LIBRARY)
    assert "An .imp file must exist when CMake runs" in project.configure(status=1)


def test_included_header_is_found_beside_its_implementation(project):
    project.describe(LIBRARY + "\ntarget_link_libraries(types PRIVATE m)" + APPLICATION)
    project.write(
        {
            "m.idl": "service size() -> i32;\n",
            "x/m.imp": 'include "fast.h";\nservice size { inline fast_size }\n',
            "x/fast.h": "static inline int32_t fast_size(void) { return 3; }\n",
            "main.c": CLIENT,
        }
    )
    project.configure()
    assert project.output() == "3"
