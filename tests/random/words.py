"""C that takes every arm of a word there and back, at the ends of its range."""

from model import Reference, Scalar, Word
from values import TARGETS, WordArm, is_as_wide_as_possible, literal

FLOAT_ENDS = ("0", "{0}_MAX", "-{0}_MAX", "{0}_MIN", "-{0}_MIN / 4", "INFINITY", "-INFINITY")


def payloads(word: Word, arm: WordArm) -> list[str]:
    name, node, width = arm
    if node is None:
        return [""]
    if isinstance(node, Reference):
        return [literal(node, target) for target in (0, 1, TARGETS - 1)]
    if node.kind == "float":
        ends = [end.format("FLT" if node.bits == 32 else "DBL") for end in FLOAT_ENDS]
        return [f"({node.c_type})({end})" for end in ends]
    if node.enumerators:
        return [literal(node, value) for _, value in node.enumerators]
    if is_as_wide_as_possible(arm):
        return [f"{word.c_name}_MIN_{name}", f"{word.c_name}_MAX_{name}", "1"]
    least, greatest = node.limits(width)
    return [literal(node, value) for value in {least, greatest, 0, -1 if least else greatest}]


def check_arm(word: Word, arm: WordArm) -> list[str]:
    name, node, width = arm
    c_name = word.c_name
    lines = []
    if isinstance(node, Scalar) and node.kind.endswith("signed") and not node.enumerators:
        least, greatest = f"{c_name}_MIN_{name}", f"{c_name}_MAX_{name}"
        if is_as_wide_as_possible(arm):
            ends = f"-{greatest} - 1" if node.kind == "signed" else "0"
            lines.append(f"CHECK({least} == {ends} && {greatest} >= 127);")
        else:
            limits = [literal(node, limit) for limit in node.limits(width)]
            lines.append(f"CHECK({least} == {limits[0]} && {greatest} == {limits[1]});")
    for payload in payloads(word, arm):
        lines.append(f"word = {c_name}_from_{name}({payload});")
        lines.append(f"CHECK(arms_of_{word.name}(word) == {1 << word.arms.index(arm)});")
        if node:
            lines.append(f"CHECK({c_name}_get_{name}(word) == {payload});")
        if isinstance(node, Reference):
            lines.append(f"expect_slot(&word, 0, number_of({payload}));")
        lines.append(f"CHECK(visits_are_as_expected(&word, sizeof word, walk_{word.name}));")
    if isinstance(node, Scalar) and node.bits == 64 and node.kind == "float":
        lines += [
            "for (uint64_t top = 0; top < 64; ++top) {",
            f"  word = {c_name}_from_{name}(some_nan(top));",
            f"  CHECK(arms_of_{word.name}(word) == {1 << word.arms.index(arm)});",
            f"  CHECK(isnan({c_name}_get_{name}(word)));",
            "}",
        ]
    return lines


def word_helpers(word: Word) -> list[str]:
    tests = [f"{word.c_name}_is_{arm[0]}(word) << {bit}" for bit, arm in enumerate(word.arms)]
    return [
        f"static int arms_of_{word.name}({word.c_name}_t word) {{ return {' | '.join(tests)}; }}",
        f"DEFINE_WALKER(walk_{word.name}, {word.c_name})",
    ]


def round_trips(word: Word) -> list[str]:
    return [f"{word.c_name}_t word;", *(line for arm in word.arms for line in check_arm(word, arm))]
