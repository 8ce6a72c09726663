"""Classes that break one rule each, and their twins that keep it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from bytecode import CONDITIONS, MNEMONICS
from machines import HERE


@dataclass(frozen=True)
class Case:
    title: str
    # Follows the opening of the method `static int run()` of the class `@`.
    source: str
    is_legal: bool
    # What the error's message must hold.
    culprit: str = "@"


def written_cases(name: str) -> Iterator[Case]:
    text = re.sub(r"(?m)^#.*$", "", (HERE / "rules" / f"{name}.txt").read_text())
    choice = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
    for title, culprit, source in re.findall(r"(?m)^(\S.*?)(?: \[(.*)\])?:((?:.|\n )*)", text):
        if choice.search(source):
            yield Case(title, choice.sub(r"\1", source), False, culprit or "@")
        yield Case(f"{title}, legal", choice.sub(r"\2", source), True)


# Lower case is a value, as in a mnemonic, and upper case an array of it.
PUSHES = {
    "i": "iconst_1", "l": "lconst_1", "f": "fconst_1", "d": "dconst_1", "a": "ldc string:s",
    **{kind: f"iconst_2, newarray {code}" for code, kind in enumerate("CFDBSIL", start=5)},
    "A": "iconst_2, anewarray ~Object",
}


def operand_kinds(mnemonic: str) -> str | None:
    """What the instruction pops, if that does not depend on the constant pool."""
    kind = mnemonic[0]
    value = "i" if kind in "bcs" else kind
    conditions = "|".join(CONDITIONS)
    patterns = {
        r".(add|sub|mul|div|rem|and|or|xor|cmp[lg]?)": kind * 2,
        r".(neg|2.|store_1)": kind,
        r".(shl|shr|ushr)": kind + "i",
        r".aload": kind.upper() + "i",
        r".astore": kind.upper() + "i" + value,
        rf"if({conditions})": "i",
        r"if_.cmp..": mnemonic[3:4] * 2,
        r"if(non)?null": "a",
    }
    return next((kinds for form, kinds in patterns.items() if re.fullmatch(form, mnemonic)), None)


def operand_cases() -> Iterator[Case]:
    """Each such instruction, with each operand of every wrong type, and with one too few."""
    for mnemonic in MNEMONICS:
        kinds = operand_kinds(mnemonic)
        if kinds is None:
            continue
        variants = [kinds, kinds[1:]]
        for place, right in enumerate(kinds):
            wrong = [kind for kind in (PUSHES if right.isupper() else "ilfda") if kind != right]
            variants += [kinds[:place] + kind + kinds[place + 1:] for kind in wrong]
        use = f"{mnemonic} next, next: frame" if mnemonic.startswith("if") else mnemonic
        for variant in variants:
            source = ", ".join([*(PUSHES[kind] for kind in variant), use, "iconst_0, ireturn"])
            yield Case(f"{mnemonic} on '{variant}'", source, variant == kinds)


# The slots that each instruction takes, and what it puts back, from the bottom up.
SHUFFLES = {
    "pop": ("a", ""), "pop2": ("ab", ""), "swap": ("a b", "ba"),
    "dup": ("a", "aa"), "dup_x1": ("a b", "bab"), "dup_x2": ("ab c", "cabc"),
    "dup2": ("ab", "abab"), "dup2_x1": ("a bc", "bcabc"), "dup2_x2": ("ab cd", "cdabcd"),
}
AS_INT = {"i": "nop", "l": "l2i", "a": "invokevirtual ~String.length:()I"}


def shuffle_case(mnemonic: str, kinds: tuple[str, ...]) -> Case:
    """Legal if no long lies across the edge of a group. The result spells out the stack."""
    groups, result = SHUFFLES[mnemonic]
    names = groups.replace(" ", "")
    slots = "".join("l-" if kind == "l" else kind for kind in kinds)
    taken = dict(zip(names, slots[-len(names):]))
    is_legal = all(taken[group[0]] != "-" for group in groups.split())
    after = slots[: -len(names)] + "".join(taken[name] for name in result)
    pushes = (
        {"i": f"bipush {n}", "l": f"ldc2_w {n}", "a": f"ldc string:{'x' * n}"}[kind]
        for n, kind in enumerate(kinds, start=1)
    )
    folds = (
        f"{AS_INT[kind]}, iload_0, bipush 10, imul, iadd, istore_0"
        for kind in reversed(after.replace("-", "") if is_legal else "")
    )
    steps = ["limits 14 1, iconst_0, istore_0", *pushes, mnemonic, *folds, "iload_0, ireturn"]
    return Case(f"{mnemonic} on '{''.join(kinds)}'", ", ".join(steps), is_legal)


def shuffle_cases() -> Iterator[Case]:
    for mnemonic, (groups, _) in SHUFFLES.items():
        for kinds in product("ila", repeat=len(groups.replace(" ", ""))):
            yield shuffle_case(mnemonic, kinds)


SUITES = {
    "operands": list(operand_cases()),
    "shuffles": list(shuffle_cases()),
    **{path.stem: list(written_cases(path.stem)) for path in sorted(HERE.glob("rules/*.txt"))},
}
