"""sde_choose, which hands the best combination to sde_add_library."""

from consumer import APPLICATION, printing

CHOICE = """
sde_choose(files SPECS specs/m.idl FROM impls MINIMIZE cycles
  LIMITS "flash <= ${FLASH}" "sizeof(word) < 8")
sde_add_library(types FILES ${files})
"""


def implementation(number, scalar, flash, cycles):
    return {
        f"impls/m/v{number}.imp": f"""
            implements m;
            source "v{number}.c";
            type word {{ {scalar} }}
            service which {{ which_{number} }}
            cost {{ flash = {flash}; cycles = {cycles}; }}
        """,
        f"impls/m/v{number}.c": f"int32_t which_{number}(void) {{ return {number}; }}\n",
    }


FILES = {
    "specs/m.idl": "typedef word {}\nservice which() -> i32;\n",
    "main.c": printing("m.h", "m_which()"),
    **implementation(1, "u8", 100, 50),
    **implementation(2, "u32", 200, 20),
    **implementation(3, "u64", 100, 10),
}


def test_build_follows_the_limits_and_the_library(any_project):
    project = any_project
    project.describe(CHOICE + APPLICATION)
    project.write(FILES)
    assert "SDE chose files: v1.imp" in project.configure("-DFLASH=150")
    assert project.output() == "1"
    project.assert_next_build_does_nothing()
    project.write(implementation(2, "u32", 150, 20))
    assert project.output() == "2"
    project.write(implementation(4, "u16", 150, 19))
    assert project.output() == "4"

    message = project.configure("-DFLASH=99", status=1)
    assert "no combination meets 'flash <= 99'" in message and "flash = 100" in message


def test_faulty_call_shows_the_usage(project):
    project.describe("sde_choose(files SPECS m.idl MINIMIZE flash)")
    assert "usage: sde_choose(VARIABLE SPECS" in project.configure(status=1)
