"""Seeded C structs and unions, with everything that DWARF leaves out of their layout."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

# Each with the widths that it has on every target.
INTEGERS = {
    "char": 8,
    "signed char": 8,
    "unsigned char": 8,
    "short": 16,
    "unsigned": 16,
    "long": 32,
    "unsigned long": 32,
    "long long": 64,
    "_Bool": 1,
    "enum colour": 16,
    "word": 16,
}
OTHER_SCALARS = ("float", "double", "long double", "void *", "callback", "float _Complex", "loose")
PRELUDE = """
enum colour { RED, GREEN, BLUE = 5 };
typedef unsigned short word;
typedef void (*callback)(void);
typedef long loose __attribute__((aligned(1)));
"""


@dataclass
class Sample:
    source: str = PRELUDE
    # By type, the path of each member outside arrays that is no struct or union in place.
    members: dict[str, list[str]] = field(default_factory=dict)

    def members_missing_from(self, layouts: Mapping[str, Any]) -> list[str]:
        missing = []
        for name, paths in self.members.items():
            placed = {member["path"] for member in layouts[name]["members"]}
            missing += [f"{name}.{path}" for path in paths if path not in placed]
        return missing


class _Writer:
    def __init__(self, seed: str) -> None:
        self.chooser = random.Random(seed)
        self.embeddable: list[str] = []
        self.names = 0

    def sometimes(self, chance: float) -> bool:
        return self.chooser.random() < chance

    def new_name(self) -> str:
        self.names += 1
        return f"m{self.names}"

    def attributes(self, packed: float, aligned: float) -> str:
        text = " __attribute__((packed))" if self.sometimes(packed) else ""
        if self.sometimes(aligned):
            text += f" __attribute__((aligned({self.chooser.choice((1, 2, 4, 8, 16, 32, 256))})))"
        return text

    def dimensions(self) -> str:
        count = self.chooser.choice((0, 0, 0, 0, 1, 1, 2))
        return "".join(f"[{self.chooser.randint(1, 3)}]" for _ in range(count))

    def padding(self) -> str:
        unit, most = self.chooser.choice(list(INTEGERS.items()))
        return f"{unit} : {self.chooser.choice((0, most, self.chooser.randint(1, most)))};"

    def member(self, depth: int) -> tuple[str, list[str]]:
        name = self.new_name()
        attributes = self.attributes(packed=0.03, aligned=0.05)
        if self.sometimes(0.3):
            unit, most = self.chooser.choice(list(INTEGERS.items()))
            return f"{unit} {name} : {self.chooser.randint(1, most)}{attributes};", [name]
        dimensions = self.dimensions()
        if depth < 3 and self.sometimes(0.2):
            keyword = self.chooser.choice(("struct", "union"))
            body, paths = self.body(depth + 1)
            if self.sometimes(0.4):
                return f"{keyword} {body};", paths
            paths = [name] if dimensions else [f"{name}.{path}" for path in paths]
            return f"{keyword} {body} {name}{dimensions}{attributes};", paths
        embeds = self.embeddable and self.sometimes(0.15)
        spelling = self.chooser.choice(self.embeddable if embeds else [*INTEGERS, *OTHER_SCALARS])
        return f"{spelling} {name}{dimensions}{attributes};", [name]

    def body(self, depth: int, last: str = "") -> tuple[str, list[str]]:
        lines = []
        paths = []
        for _ in range(self.chooser.randint(1, 3 if depth else 7)):
            line, own_paths = self.member(depth)
            around = [line, self.padding()] if self.sometimes(0.15) else [line]
            self.chooser.shuffle(around)
            lines += around
            paths += own_paths
        return f"{{ {' '.join(lines)} {last}}}{self.attributes(packed=0.12, aligned=0.08)}", paths

    def add_record(self, name: str, sample: Sample) -> None:
        keyword = self.chooser.choice(("struct", "struct", "struct", "union"))
        is_flexible = keyword == "struct" and self.sometimes(0.1)
        last = f"{self.chooser.choice(list(INTEGERS))} rest[]; " if is_flexible else ""
        body, paths = self.body(0, last)
        text = f"{keyword} {name} {body};\n"
        if self.sometimes(0.12):
            text = f"#pragma pack({self.chooser.choice((1, 2, 4, 8))})\n{text}#pragma pack()\n"
        sample.source += text
        sample.members[name] = [*paths, "rest"] if is_flexible else paths
        # Few enough to keep every size within a 16-bit processor's.
        if not is_flexible and len(paths) < 4 and "[" not in body and "(256)" not in body:
            self.embeddable.append(f"{keyword} {name}")


def random_records(seed: str, count: int) -> Sample:
    writer = _Writer(seed)
    sample = Sample()
    for index in range(count):
        writer.add_record(f"r{index}", sample)
    return sample
