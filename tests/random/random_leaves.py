"""Random scalars, enums, opaques, words and formulas: what random types are built from."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from model import Formula, Member, Opaque, Reference, Role, Scalar, Word, World

Template = tuple[str, Callable[[int, int], int]]

LENGTHS: list[Template] = [
    ("{0} + 1", lambda a, _: a + 1),
    ("{0} * 2 % 3", lambda a, _: a * 2 % 3),
    ("1 << ({0} & 1)", lambda a, _: 1 << (a & 1)),
    ("({0} + 1) / 2", lambda a, _: (a + 1) // 2),
    ("({0} + 3 & ~3) >> 1", lambda a, _: (a + 3 & ~3) >> 1),
    ("{0} > 1 ? {0} - 2 : TWO", lambda a, _: a - 2 if a > 1 else 2),
    ("3 - {0}", lambda a, _: 3 - a),
    ("!{0} + sizeof(u8)", lambda a, _: (not a) + 1),
    ("{0} ^ {1}", lambda a, b: a ^ b),
    ("({0} + {1}) / TWO", lambda a, b: (a + b) // 2),
    ("{0} < {1} ? {0} : {1}", min),
    ("{0} && {1} / {0}", lambda a, b: int(bool(a and b // a))),
]
LIVE_COUNTS: list[Template] = [
    ("{0} - 1", lambda a, _: a - 1),
    ("{0} * 2", lambda a, _: a * 2),
    ("2 - {0}", lambda a, _: 2 - a),
    ("{0} + {1}", lambda a, b: a + b),
    ("{0} - {1}", lambda a, b: a - b),
]
CONSTANTS = [("1", 1), ("2", 2), ("3", 3), ("TWO", 2), ("sizeof(u16)", 2), ("common.TWO + 1", 3)]


def integer(sign: str, bits: int) -> Scalar:
    if sign == "u":
        return Scalar(f"u{bits}", f"uint{bits}_t", bits, "unsigned")
    return Scalar(f"i{bits}", f"int{bits}_t", bits, "signed")


def plainly(member: Member, path: str) -> Formula:
    return Formula(path, (member,), lambda values: values[0], is_one_member=True)


class Leaves:
    def __init__(self, random: Random, world: World) -> None:
        self.random = random
        self.world = world
        self._numbers = itertools.count(1)
        bits = world.target.pointer_bits
        self.sized = [integer(sign, size) for sign in "ui" for size in (8, 16, 32, 64)]
        self.sizes = [
            Scalar("usize", "size_t", bits, "unsigned"),
            Scalar("isize", "ptrdiff_t", bits, "signed"),
        ]
        self.boolean = Scalar("bool", "bool", 8, "bool")
        self.character = Scalar("char", "char", 8, "char")
        self.floats = [Scalar("f32", "float", 32, "float")]
        if world.target.has_f64:
            self.floats.append(Scalar("f64", "double", 64, "float"))
        self.pointers = [
            Scalar("ptr", "void *", bits, "pointer"),
            Scalar("ptr<const char>", "const char *", bits, "pointer"),
            Scalar("ptr<node>", "common_node_t *", bits, "pointer"),
            Scalar("fnptr", "any_function", bits, "pointer"),
        ]
        world.declarations += ["const TWO = 2;", "typedef node @align(16) { ref<node> next; }"]
        self.enums = [self._enum() for _ in range(5)]
        self.aliases = [self._alias() for _ in range(2)]
        world.words += [self.word() for _ in range(3)]

    def name(self, stem: str) -> str:
        return f"{stem}{next(self._numbers)}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _enum(self) -> Scalar:
        name = self.name("e")
        underlying = self.random.choice(self.sized)
        values: Sequence[int] = range(self.random.randint(2, 4))
        if self.chance(0.5):
            values = sorted(self.random.sample(range(-9 * (underlying.kind == "signed"), 99), 3))
        enumerators = tuple((self.name("K"), value) for value in values)
        listed = ", ".join(f"{label} = {value}" for label, value in enumerators)
        self.world.declarations.append(f"enum {name} : {underlying.spelling} {{ {listed} }}")
        return replace(underlying, spelling=name, enumerators=enumerators)

    def _alias(self) -> Scalar:
        name = self.name("a")
        aliased = self.random.choice(self.sized + self.floats)
        self.world.declarations.append(f"typedef {name} = {aliased.spelling};")
        return replace(aliased, spelling=name)

    def scalar(self) -> Scalar:
        others = [self.boolean, self.character, *self.sizes, *self.aliases]
        groups = [self.sized] * 4 + [others, others, self.floats, self.pointers, self.enums]
        return self.random.choice(self.random.choice(groups))

    def opaque(self) -> Opaque:
        size = self.random.choice([1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 24])
        if self.chance(0.5):
            alignment = self.random.choice([1, 2, 4, 8])
            return Opaque(f"opaque({size}, {alignment})", size, alignment)
        alignment = min(size & -size, self.world.target.greatest_alignment)
        return Opaque(f"opaque({size})", size, alignment)

    def reference(self) -> Reference:
        return Reference(self.random.choice(["ref<node>", "ref<void>"]))

    def _width(self, scalar: Scalar, values: Sequence[int]) -> int:
        """One that holds the values and the enumerators."""
        if scalar.kind == "bool":
            return 1
        held = [0, *values, *(value for _, value in scalar.enumerators)]
        widths = [
            width
            for width in range(1, scalar.bits + 1)
            if scalar.limits(width)[0] <= min(held) and max(held) <= scalar.limits(width)[1]
        ]
        return self.random.choice(widths if self.chance(0.5) else widths[:7])

    def bit_field(self) -> Member:
        others = [self.boolean, self.character, self.random.choice(self.enums)]
        scalar = self.random.choice(self.sized + others)
        return Member(self.name("m"), scalar, self._width(scalar, ()))

    def padding(self) -> Member:
        scalar = self.random.choice(self.sized)
        return Member("", scalar, 0 if self.chance(0.5) else self._width(scalar, ()))

    def selector(self, role: Role, may_be_enum: bool = False) -> Member:
        scalar = self.random.choice(self.sized + self.sizes + self.sized[:2] * 2)
        values = tuple(range(4))
        if may_be_enum and self.chance(0.35):
            scalar = self.random.choice(self.enums)
            values = tuple(value for _, value in scalar.enumerators)
            if role == Role.SHAPE and min(values) < 0:
                return self.selector(role)
        elif role == Role.TAG:
            values = values[: self.random.randint(2, 4)]
        elif role == Role.COUNT and scalar.kind == "signed":
            values = (-1, *values)
        width = self._width(scalar, values) if self.chance(0.25) else None
        return Member(self.name("m"), scalar, width, role, values)

    def constant(self) -> Formula:
        text, value = self.random.choice(CONSTANTS)
        return Formula(text, (), lambda _: value)

    def formula(self, templates: list[Template], operand: Callable[[], Formula]) -> Formula:
        if self.chance(0.5):
            return operand()
        text, compute = self.random.choice(templates)
        operands = [operand() for _ in range(2 if "{1}" in text else 1)]
        members = tuple(each.members[0] for each in operands)
        text = text.format(*(each.text for each in operands))
        return Formula(text, members, lambda values: compute(values[0], values[-1]))

    def word(self) -> Word:
        is_nanbox = self.world.target.has_f64 and self.chance(0.35)
        word = Word(self.name("w"), "nanbox" if is_nanbox else "word", [])
        arms: list[tuple[Scalar | Reference | None, int | None]] = []
        arms += [(Reference("ref<node>"), None)] * self.random.randint(1, 2)
        narrow = [each for each in self.sized + self.enums + self.floats if each.bits <= 32]
        for _ in range(self.random.randint(1, 4)):
            scalar = self.random.choice(self.sized)
            arms.append(
                self.random.choice(
                    [
                        (None, None),
                        (self.random.choice([self.boolean, *narrow]), None),
                        (self.random.choice(self.sizes), None),
                        (scalar, self.random.randint(1, min(scalar.bits, 48))),
                    ]
                )
            )
        if is_nanbox:
            arms.append((self.floats[1], None))
        self.random.shuffle(arms)
        word.arms = [(self.name("m"), node, width) for node, width in arms]
        return word
