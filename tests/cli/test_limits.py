"""Input past a limit is refused with one message, and input under it exhausts no stack."""

import json
import re

import pytest
from projects import Project, generated, run_after
from sde_messages import messages_in, require_message
from sde_testing import SDEC, TEST_ALL, sdec

MEBIBYTE = 1 << 20
NESTING = 256
CHAIN = 50_000
# The system ends a run that needs more CPU seconds, or more kibibytes, to refuse its input.
REFUSAL_CAPS = f"ulimit -t 10 && ulimit -v {512 * 1024}"


def check(folder, text, *options, status=0):
    Project(folder, {"m.idl": text})
    caps = REFUSAL_CAPS if status != 0 else ":"
    return run_after(caps, SDEC, "check", "m.idl", *options, cwd=folder, status=status).stderr


def refusals(folder, text, *options):
    return messages_in(check(folder, text, *options, status=1))


def test_a_file_may_have_64_mebibytes(tmp_path):
    path = tmp_path / "m.idl"
    with path.open("wb") as file:
        file.write(b"//")
        file.truncate(64 * MEBIBYTE)
    if TEST_ALL:
        assert sdec("check", path).stderr == ""
    with path.open("ab") as file:
        file.write(b"\n")
    refused = run_after(f"ulimit -t 1 && ulimit -v {32 * 1024}", SDEC, "check", path, status=1)
    require_message(refused.stderr, "kFileTooLarge")


def test_an_endless_file_is_refused(tmp_path):
    (tmp_path / "m.idl").symlink_to("/dev/zero")
    refused = run_after(REFUSAL_CAPS, SDEC, "check", tmp_path / "m.idl", status=1)
    require_message(refused.stderr, "kFileTooLarge")


def nested(opening, middle, closing, levels):
    return opening * levels + middle + closing * levels


def chain(first, link, count):
    """Declarations 0 to `count`, each but the first using the one before it."""
    return "\n".join([first, *(link.format(index + 1, index) for index in range(count))])


NESTS = {
    "parentheses": lambda n: f"const A = {nested('(', '1', ')', n)};",
    "conditions": lambda n: f"const A = {nested('1 ? ', '1', ' : 0', n)};",
    "structs": lambda n: f"typedef t = {nested('struct { ', 'u8', ' a; }', n)};",
    "unions": lambda n: f"typedef t = {nested('union { u8 b; ', 'u8', ' a; }', n)};",
    "pointers": lambda n: f"typedef t = {nested('ptr<', 'u8', '>', n)};",
    "dimensions": lambda n: f"typedef t = u8{'[1]' * n};",
    "inlines": lambda n: chain("typedef t0 { u8 a; }", "typedef t{} {{ inline t{} a; }}", n),
    "bases": lambda n: chain("abstract typedef t0 { u8 a; }", "abstract typedef t{} : t{} {{}}", n),
}


@pytest.mark.parametrize("kind", NESTS)
def test_nesting_just_under_the_limit_is_accepted(kind, tmp_path):
    # Whether the outermost type and the innermost scalar count as levels is left open.
    assert check(tmp_path, NESTS[kind](NESTING - 2)) == ""


@pytest.mark.parametrize("levels", [NESTING + 1, 100_000])
@pytest.mark.parametrize("kind", NESTS)
def test_deeper_nesting_is_refused(kind, levels, tmp_path):
    assert refusals(tmp_path, NESTS[kind](levels)) == ["kNestedTooDeeply"]


def test_members_that_inline_multiplies_are_refused_before_any_is_made(tmp_path):
    doubling = chain("typedef t0 { u8 a; }", "typedef t{0} {{ inline t{1} a; inline t{1} b; }}", 60)
    stderr = check(tmp_path, doubling, status=1)
    require_message(stderr, "kTooManyMembers")
    assert len(messages_in(stderr)) == 1


def with_members(count):
    return "typedef t {" + "".join(f"u8 m{index};" for index in range(count)) + "}"


def test_a_type_of_many_members_is_accepted(tmp_path):
    assert check(tmp_path, with_members(1_000_000 if TEST_ALL else 20_000)) == ""


def test_one_member_over_a_million_is_refused(tmp_path):
    assert refusals(tmp_path, with_members(1_000_001)) == ["kTooManyMembers"]


@pytest.mark.parametrize(
    "target, most", [("x86_64", 1 << 56), ("i686", (1 << 31) - 1), ("msp430", (1 << 15) - 1)]
)
def test_an_object_may_be_as_large_as_the_target_addresses(target, most, tmp_path):
    sized = "typedef t {{ u8[{}] a; u8 b; }}".format
    assert check(tmp_path, sized(most - 1), "--target", target) == ""
    assert refusals(tmp_path, sized(most), "--target", target) == ["kTooLarge"]


def test_the_greatest_alignment_compiles(tmp_path):
    project = generated(tmp_path, {"m.idl": "typedef t @align(1 << 28) { u8 a; }"})
    project.compile('#include "m.h"\n_Static_assert(_Alignof(m_t_t) == 1 << 28, "");\n')


def test_a_greater_alignment_is_refused(tmp_path):
    assert len(refusals(tmp_path, "typedef t @align(1 << 29) { u8 a; }")) == 1


def test_an_allocator_may_take_120_values(tmp_path):
    def shaped(count):
        return "typedef t {" + "".join(f"u8 n{i}; u8[n{i}] a{i};" for i in range(count)) + "}"

    assert check(tmp_path, shaped(120)) == ""
    assert refusals(tmp_path, shaped(121)) == ["kTooManyArguments"]


def test_a_run_stops_after_1000_errors(tmp_path):
    def faulty(count):
        return "".join(f"const C{index} = 1 / 0;\n" for index in range(count))

    assert refusals(tmp_path, faulty(999)) == ["kDivisionByZero"] * 999
    stderr = check(tmp_path, faulty(5000), status=1)
    require_message(stderr, "kTooManyErrors")
    assert messages_in(stderr) == ["kDivisionByZero"] * 1000 + ["kTooManyErrors"]


def with_small_stack(folder, text, *words, status=0):
    """One mebibyte is what Windows gives, and far less than a recursion over the input needs."""
    Project(folder, {"m.idl": text})
    return run_after("ulimit -s 1024", SDEC, *words, "m.idl", cwd=folder, status=status)


def backwards(text):
    return "\n".join(reversed(text.splitlines()))


def test_a_chain_of_50000_types(tmp_path):
    text = backwards(chain("typedef t0 { u8 a; }", "typedef t{} {{ t{} a; u8 b; }}", CHAIN))
    table = with_small_stack(tmp_path, text, "layout").stdout
    assert f"m.t{CHAIN}: {CHAIN + 1} bytes" in table


def test_a_chain_of_50000_constants(tmp_path):
    constants = backwards(chain("const C0 = 1;", "const C{} = C{} + 1;", CHAIN))
    table = with_small_stack(tmp_path, f"typedef t = u8[C{CHAIN}];\n{constants}", "layout").stdout
    assert f"m.t: {CHAIN + 1} bytes" in table


def test_a_cycle_of_50000_types_is_one_short_error(tmp_path):
    text = chain(f"typedef t0 {{ t{CHAIN} a; }}", "typedef t{} {{ t{} a; }}", CHAIN)
    messages = messages_in(with_small_stack(tmp_path, text, "check", status=1).stderr)
    assert messages[0] == "kContainsItself"
    assert set(messages[1:]) == {"kThroughUse"} and len(messages) < 12


@pytest.mark.parametrize(
    "expression, value",
    [
        ("1" + " + 1" * 200_000, 200_001),
        ("7" + " * 1" * 200_000, 7),
        ("- " * 200_000 + "5", 5),
        ("0 ? 1 : " * 100_000 + "9", 9),
    ],
    ids=["sum", "product", "signs", "else_if"],
)
def test_a_very_long_constant(expression, value, tmp_path):
    text = f"typedef t = u8[{expression}];"
    report = with_small_stack(tmp_path, text, "layout", "--format", "json").stdout
    assert json.loads(report)["types"][0]["size"] == value


def test_a_very_long_dynamic_length(tmp_path):
    text = "typedef t { u8 n; u8[n" + " + n" * 100_000 + "] a; }"
    assert with_small_stack(tmp_path, text, "check").stderr == ""


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_long_dynamic_length_gives_c_that_compiles(compiler, tmp_path):
    project = generated(tmp_path, {"m.idl": "typedef t { u8 n; u8[n" + " + n" * 499 + "] a; }"})
    program = '#include "m.h"\nint main(void) { return m_t_size_for(2) != 1001; }\n'
    project.run(program, compiler=compiler)


def test_many_dynamic_arrays_give_c_that_compiles(tmp_path):
    arrays = "".join(f"u8[n] a{index};" for index in range(300))
    project = generated(tmp_path, {"m.idl": f"typedef t {{ u8 n; struct {{ {arrays} }}[2] e; }}"})
    program = """#include "m.h"
        _Static_assert(m_t_SIZE_FOR(3) == 1801, "");
        int main(void) { return m_t_size_for(3) != 1801; }"""
    project.run(program, compiler="clang")


def test_an_error_in_a_very_long_line_shows_only_its_surroundings(tmp_path):
    padding = " + 1" * 50_000
    stderr = check(tmp_path, f"const A = 1{padding} + WRONG{padding};", status=1)
    _, line, caret = stderr.splitlines()
    assert len(line) < 300 and re.search(r"\^~+", caret).span() == re.search("WRONG", line).span()
