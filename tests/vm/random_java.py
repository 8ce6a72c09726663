"""Writes a random Java program, whose expressions store into what their neighbours read.

A translator that keeps operands in locals, or fuses instructions, must get that order right.
"""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

INTEGERS = ("int", "long", "byte", "char", "short")
TYPES = (*INTEGERS, "float", "double")
# Most real code is on ints, and so are most of a translator's special cases.
WEIGHTS = (10, 4, 1, 1, 1, 1, 2)
CONSTANTS = (
    "0 1 -1 2 3 8 31 32 63 64 127 -128 255 256 32767 -32768 32768 65535 65536 1000003"
    " 0x7fffffff 0x80000000 1L -1L 0x100000000L 0x8000000000000000L"
).split()
FRACTIONS = ("0.5f", "-0.0", "1e10", "Double.NaN")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
LOCALS = [(kind, f"{kind}{number}") for kind in TYPES for number in range(2)]

Choice = TypeVar("Choice")
Forms = list[Callable[[], str]]


class Writer:
    def __init__(self, seed: int) -> None:
        self.chooser = random.Random(seed)

    def pick(self, choices: Sequence[Choice]) -> Choice:
        return self.chooser.choice(choices)

    def any_type(self) -> str:
        return self.chooser.choices(TYPES, WEIGHTS)[0]

    def reference(self, depth: int) -> str:
        forms: Forms = [
            lambda: f"{self.reference(depth - 1)}.next",
            lambda: f"({self.pick('ab')} = {self.reference(depth - 1)})",
            lambda: f"({self.reference(depth - 1)}.next = {self.reference(depth - 1)})",
            lambda: f"({self.condition(depth - 1)} ? {self.reference(depth - 1)} : b)",
            lambda: f"new Node({self.value('int', depth - 1)}, {self.reference(depth - 1)})",
            lambda: f"((Node) (Object) {self.reference(depth - 1)})",
        ]
        is_simple = depth <= 0 or self.chooser.random() < 0.6
        return self.pick("ab") if is_simple else self.pick(forms)()

    def variable(self, kind: str, depth: int) -> str:
        # A few indices are out of bounds, so that handlers see half-finished expressions.
        forms: Forms = [
            lambda: f"{kind}Static",
            lambda: f"{self.reference(depth - 1)}.{kind}Field",
            lambda: f"{kind}Array[{self.value('int', depth - 1)} & {self.pick('7777779')}]",
        ]
        is_local = depth < 0 or self.chooser.random() < 0.6
        return f"{kind}{self.pick('01')}" if is_local else self.pick(forms)()

    def operator(self, kind: str) -> str:
        bitwise = ["&", "|", "^", "<<", ">>", ">>>"] if kind in INTEGERS else []
        return self.pick(list("+++--**/%") + bitwise)

    def assignment(self, kind: str, depth: int) -> str:
        target = self.variable(kind, depth)
        step = self.pick(["++", "--"])
        operator = self.pick(["", self.operator(kind)])
        stored = f"{target} {operator}= {self.value(kind, depth - 1)}"
        return self.pick([target + step, step + target, stored, stored, stored])

    def value(self, kind: str, depth: int) -> str:
        def inner() -> str:
            return self.value(kind, depth - self.pick([1, 1, 9]))

        def constant() -> str:
            return f"({kind}) {self.pick([*CONSTANTS, *FRACTIONS])}"

        def binary() -> str:
            return f"({kind}) ({inner()} {self.operator(kind)} {inner()})"

        def variable() -> str:
            return self.variable(kind, depth)

        leaves: Forms = [variable, variable, constant]
        branches: Forms = [
            *[binary] * 5,
            lambda: self.assignment(kind, depth),
            lambda: self.assignment(kind, depth),
            lambda: f"({kind}) -{inner()}",
            lambda: f"({kind}) {self.value(self.any_type(), depth - 1)}",
            lambda: f"{self.condition(depth - 1)} ? {inner()} : {inner()}",
            lambda: f"{self.reference(depth - 1)}.{kind}Swap({inner()}, {inner()})",
            lambda: f"{self.reference(depth - 1)}.{kind}Get()",
            lambda: f"{kind}Second({inner()}, {self.reference(depth - 1)}, {inner()})",
        ]
        return f"({self.pick(branches if depth > 0 else leaves)()})"

    def condition(self, depth: int) -> str:
        def comparison() -> str:
            kind = self.any_type()
            left, right = self.value(kind, depth), self.value(kind, depth - 1)
            return f"{left} {self.pick(COMPARISONS)} {right}"

        forms: Forms = [
            lambda: f"!{self.condition(depth - 1)}",
            lambda: self.pick(["&&", "||", "^"]).join(self.condition(depth - 1) for _ in "12"),
            lambda: f"{self.reference(depth)} {self.pick(COMPARISONS[:2])} {self.pick('ab')}",
        ]
        is_simple = depth <= 0 or self.chooser.random() < 0.5
        return f"({comparison() if is_simple else self.pick(forms)()})"

    def statement(self, depth: int) -> str:
        def block() -> str:
            return " ".join(self.statement(depth - 1) for _ in range(self.pick([1, 2, 3])))

        def simple() -> str:
            kind = self.any_type()
            return f"{self.assignment(kind, self.pick([1, 2, 3, 4]))}; mix({kind}0);\n"

        i = f"i{depth}"
        forms: Forms = [
            simple,
            lambda: f"if {self.condition(2)} {{ {block()} }} else {{ {block()} }}",
            lambda: f"for (int {i} = 0; {i} < 3; {i}++) {{ int1 += {i}; {block()} }}",
            lambda: f"int {i} = 2; do {{ {block()} }} while (--{i} > 0 && {self.condition(1)});",
            lambda: f"try {{ {block()} }} catch (RuntimeException e) {{ mix(int1); }}",
            lambda: f"switch ({self.value('int', 1)} & 3) {{ case 0:{block()} case 2:{block()} }}",
        ]
        return f"{{ {self.pick(forms)() if depth > 0 else simple()} }}"

    def method(self, number: int) -> str:
        starts = " ".join(f"{kind} {name} = ({kind}) (seed *= 75);" for kind, name in LOCALS)
        body = "\n".join(
            f"try {self.statement(2)} catch (RuntimeException e) {{ mix(-1); }}" for _ in range(3)
        )
        ends = " ".join(f"mix({name});" for _, name in LOCALS)
        return f"""
            static void method{number}(int seed) {{
                Node a = new Node(seed, null), b = new Node(-seed, a);
                {starts}
                {body}
                {ends} mix(a.intField); mix(b.next.longField);
                System.out.println("method{number} " + hash);
            }}"""


def members_of(kind: str) -> str:
    return f"""
        static {kind} {kind}Static;
        static {kind}[] {kind}Array = new {kind}[8];
        {kind} {kind}Field;
        {kind} {kind}Get() {{ return {kind}Field; }}
        {kind} {kind}Swap({kind} x, {kind} y) {{ {kind}Static = x; return {kind}Field = y; }}
        static {kind} {kind}Second({kind} x, Node between, {kind} y) {{ mix(x); return y; }}"""


def random_program(seed: int, methods: int) -> str:
    """The class Node, whose main method prints a line for each call of a random method."""
    writer = Writer(seed)
    calls = " ".join(f"method{number}(seed);" for number in range(methods))
    return f"""
        public class Node {{
            static long hash;
            Node next;
            Node(int value, Node link) {{ intField = value; next = link == null ? this : link; }}
            static void mix(long value) {{ hash = hash * 1000003 + value; }}
            static void mix(double value) {{ mix(Double.doubleToLongBits(value)); }}
            {"".join(map(members_of, TYPES))}
            {"".join(map(writer.method, range(methods)))}
            public static void main(String[] args) {{
                for (int seed = -1; seed < 3; seed++) {{ {calls} }}
            }}
        }}"""
