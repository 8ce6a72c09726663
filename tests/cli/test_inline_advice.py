"""The table's advice to use `inline` gives the saving that it states."""

import json
import random
import re

import pytest
from projects import Project
from sde_testing import TEST_ALL

SCALARS = ["u8", "u8", "u16", "u32", "u64", "u8[3]", "ref<void>"]
ATTRIBUTES = ["", "", "", "", "@align(16)", "@layout(c)", "@layout(packed)", "@endian(big)"]


def random_types(chance):
    """Each type's attribute and members; a type embeds only earlier ones."""
    types = {}
    for index in range(6):
        choices = SCALARS + list(types) * 2
        members = {f"m{number}": chance.choice(choices) for number in range(chance.randint(2, 4))}
        types[f"t{index}"] = (chance.choice(ATTRIBUTES), members)
    return types


def specification(types, inlined=()):
    lines = []
    for name, (attribute, members) in types.items():
        body = " ".join(
            f"{'inline ' if (name, member) in inlined else ''}{kind} {member};"
            for member, kind in members.items()
        )
        lines.append(f"typedef {name} {attribute} {{ {body} }}")
    return "\n".join(lines)


def report(folder, text, form):
    project = Project(folder, {"m.idl": text})
    return project.sdec("layout", "--target", "x86_64", "--format", form).stdout


def sizes(folder, text):
    entries = json.loads(report(folder, text, "json"))["types"]
    return {entry["name"]: entry["size"] for entry in entries}


def advice_in(table):
    """The type, the members to inline and the bytes saved, for each piece of advice."""
    for block in table.split("\n\n"):
        if found := re.search(r"'inline' on (.*) would save (\d+) byte", block):
            yield re.match(r"m\.(\w+)", block)[1], re.findall(r"m\d", found[1]), int(found[2])


def test_following_the_advice_saves_what_it_says(tmp_path):
    followed = 0
    for seed in range(1000 if TEST_ALL else 60):
        types = random_types(random.Random(seed))
        text = specification(types)
        before = sizes(tmp_path, text)
        for name, members, saving in advice_in(report(tmp_path, text, "text")):
            after = sizes(tmp_path, specification(types, {(name, member) for member in members}))
            assert before[f"m.{name}"] - after[f"m.{name}"] == saving, f"{name} of\n{text}"
            followed += 1
    assert followed >= 20


@pytest.mark.parametrize(
    "inner",
    ["{ u32 a @at(0); u8 b; }", "{ u32 a; u32 b; }", '= opaque(5, 4) @ctype("struct lock");'],
    ids=["pinned", "full", "external"],
)
def test_there_is_no_advice_that_cannot_be_followed(inner, tmp_path):
    table = report(tmp_path, f"typedef inner {inner} typedef outer {{ inner i; u8 c; }}", "text")
    assert "m.outer: 12 bytes" in table and "inline" not in table
