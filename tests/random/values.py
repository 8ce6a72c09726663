"""Values for cells, and their spellings in C.

The model keeps every value as an integer, and 0 is what zeroed memory holds. A float is counted
in quarters, a reference is the number of its target, and a word has its arm in the low byte.
"""

import struct
from random import Random

from model import Node, Opaque, Reference, Scalar, Word

# As in storage.h.
TARGETS = 60

WordArm = tuple[str, Scalar | Reference | None, int | None]


def literal(node: Scalar | Reference, value: int) -> str:
    if isinstance(node, Reference):
        return f"TARGET({value})"
    if node.kind == "float":
        return f"({node.c_type}){value / 4}"
    if node.kind == "pointer":
        return f"({node.c_type})(uintptr_t){value}ULL"
    # The least integer has no literal.
    return f"({node.c_type})" + (f"{value}ULL" if value >= 0 else f"({value + 1}LL - 1)")


def raw_bits(node: Scalar, value: int) -> int:
    if node.kind == "float":
        return int.from_bytes(struct.pack(">f" if node.bits == 32 else ">d", value / 4), "big")
    return value % (1 << node.bits)


def arms_of(word: Word) -> list[WordArm]:
    """With the arm of a zeroed word first."""
    if word.packing == "word":
        return sorted(word.arms, key=lambda arm: not isinstance(arm[1], Reference))
    return sorted(word.arms, key=lambda arm: not (arm[1] and arm[1].spelling == "f64"))


def split_word(word: Word, value: int) -> tuple[WordArm, int]:
    return arms_of(word)[value & 255], value >> 8


def word_literal(word: Word, value: int) -> str:
    (name, node, _), payload = split_word(word, value)
    return f"{word.c_name}_from_{name}({literal(node, payload) if node else ''})"


def word_test(word: Word, variable: str, value: int) -> str:
    (name, node, _), payload = split_word(word, value)
    test = f"{word.c_name}_is_{name}({variable})"
    if node:
        test += f" && {word.c_name}_get_{name}({variable}) == {literal(node, payload)}"
    return test


def target_of(node: Node, value: int | None) -> int | None:
    """What a cell refers to, or None if it holds no reference."""
    if isinstance(node, Word) and value is not None:
        (_, arm, _), payload = split_word(node, value)
        return payload if isinstance(arm, Reference) else None
    return value if isinstance(node, Reference) else None


def retargeted(node: Node, value: int, target: int) -> int:
    return target << 8 | value & 255 if isinstance(node, Word) else target


def is_as_wide_as_possible(arm: WordArm) -> bool:
    return arm[1] is not None and arm[1].spelling in ("usize", "isize")


def random_value(random: Random, node: Node, width: int | None = None) -> int:
    if isinstance(node, Opaque):
        return random.randint(1, 255)
    if isinstance(node, Reference):
        return 0 if random.random() < 0.1 else random.randrange(1, TARGETS)
    if isinstance(node, Word):
        arms = arms_of(node)
        references = [at for at, arm in enumerate(arms) if isinstance(arm[1], Reference)]
        index: int = random.choice([*references, *range(len(arms))])
        _, arm, width = arms[index]
        width = 7 if is_as_wide_as_possible(arms[index]) else width
        payload = random_value(random, arm, width) if arm else 0
        return payload << 8 | index
    assert isinstance(node, Scalar)
    if node.enumerators:
        return random.choice(node.enumerators)[1]
    if node.kind == "float":
        return random.randrange(-(1 << 22), 1 << 22)
    least, greatest = node.limits(width)
    if node.kind == "pointer":
        return random.randint(least, greatest) & ~15
    if random.random() < 0.2:
        return random.choice([least, greatest, -1 if least else greatest])
    return random.randint(least, greatest)
