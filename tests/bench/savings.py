"""What `compact` saves on the types of CPython's and Tcl's headers, and what its search costs."""

import json
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import header_corpus
from sde_testing import SDEC, find_program, run, sdec

Layouts = dict[str, Any]

COLUMNS = ("Headers", "Types", "Declaration order", "Each struct sorted", "compact", "Minimal")
LEAF_TYPE = re.compile(r"opaque\(.*?\)|\w+(<.*>)?")
PADDING = re.compile(r"\s*u\d+ : \d+;")


@dataclass
class Block:
    """One line of an imported .idl or, if that opens a brace, all the lines up to its match."""

    first: str
    members: list["Block"] = field(default_factory=list)
    last: str = ""

    def text(self) -> str:
        return self.first + "".join(member.text() for member in self.members) + self.last

    def leaf_type(self) -> str:
        found = LEAF_TYPE.search(self.first)
        assert found
        return found[0]

    def leaves(self) -> Iterator["Block"]:
        if not self.members:
            yield self
        for member in self.members:
            yield from member.leaves()


def parse(lines: Iterator[str]) -> tuple[list[Block], str]:
    """The blocks up to a closing brace, and the line of that brace."""
    blocks: list[Block] = []
    for line in lines:
        if line.lstrip().startswith("}"):
            return blocks, line
        blocks.append(Block(line, *parse(lines)) if line.endswith("{\n") else Block(line))
    return blocks, ""


def lay_out(idl: Path, text: str, policy: str) -> Layouts:
    idl.write_text(text, encoding="utf-8")
    report = json.loads(sdec("layout", idl, "--format", "json", "--layout", policy).stdout)
    for layout in report["types"]:
        # Under every policy, a type with a flexible array counts up to that array.
        if layout["dynamic"]:
            layout["size"] = layout["members"][-1]["offset"]
    return {layout["name"].partition(".")[2]: layout for layout in report["types"]}


def sort_by_alignment(block: Block, alignments: dict[str, int]) -> int:
    """Orders each struct by itself, as rustc does, and returns the block's alignment."""
    block.members = [member for member in block.members if not PADDING.match(member.first)]
    own = {id(member): sort_by_alignment(member, alignments) for member in block.members}
    block.members.sort(key=lambda member: ("[derived " in member.text(), -own[id(member)]))
    natural = max(own.values()) if own else alignments[block.leaf_type()]
    return max([natural, *map(int, re.findall(r"@align\((\d+)\)", block.first + block.last))])


def reordered(idl: Path, text: str) -> str:
    blocks, _ = parse(iter(text.splitlines(keepends=True)))
    records = [
        block
        for block in blocks
        if block.members and block.first.startswith("typedef") and "@layout" not in block.first
    ]
    types = sorted({leaf.leaf_type() for record in records for leaf in record.leaves()})
    probes = "".join(f"typedef probe{index} = {name};\n" for index, name in enumerate(types))
    probed = lay_out(idl, text + probes, "c")
    alignments = {name: probed[f"probe{index}"]["align"] for index, name in enumerate(types)}
    for record in records:
        sort_by_alignment(record, alignments)
    return "".join(block.text() for block in blocks)


def instructions(idl: Path, policy: str, *options: str) -> int:
    output = f"--callgrind-out-file={idl.with_suffix('.callgrind')}"
    command = (SDEC, "check", idl, "--layout", policy)
    log = run(find_program("valgrind"), "--tool=callgrind", output, *options, *command).stderr
    return int(re.findall(r"Collected : (\d+)", log)[0])


def print_row(*cells: object) -> None:
    texts = (f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |")


def print_sizes(title: str, idl: Path, text: str) -> None:
    # An alias would count its struct a second time.
    records = re.findall(r"^typedef (\w+)[^=\n]* \{", text, re.MULTILINE)
    declared = lay_out(idl, text, "c")
    by_struct = lay_out(idl, reordered(idl, text), "c")
    compact = lay_out(idl, text, "compact")

    def total(layouts: Layouts) -> int:
        return sum(layouts[name]["size"] for name in records)

    def savings(layouts: Layouts) -> str:
        smaller = sum(layouts[name]["size"] < declared[name]["size"] for name in records)
        share = 1 - total(layouts) / total(declared)
        return f"{total(layouts):,} (-{share:.2%}; {smaller} smaller)"

    proved = sum(compact[name]["minimal"] for name in records)
    minimal = f"{proved} ({proved / len(records):.1%})"
    print_row(title, len(records), total(declared), savings(by_struct), savings(compact), minimal)


def print_cost(idl: Path, text: str) -> None:
    idl.write_text(text, encoding="utf-8")
    as_c = instructions(idl, "c")
    compact = instructions(idl, "compact")
    placer = instructions(idl, "compact", "--toggle-collect=sde::placement::place(*")
    print(f"Instructions of `sdec check` on both: {as_c:,} under c, {compact:,} under compact")
    print(f"compact against c: {compact / as_c - 1:+.1%} (goal: under +10%)")
    print(f"in the placer: {placer:,}, which adds {placer / (compact - placer):.1%} to the rest")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        idl = Path(scratch) / "corpus.idl"
        cpython = header_corpus.cpython().compile(idl.parent)
        tcl = header_corpus.tcl().compile(idl.parent)
        both = sdec("import", cpython, tcl).stdout
        print_row(*COLUMNS)
        print_row(*("---" for _ in COLUMNS))
        print_sizes("CPython", idl, sdec("import", cpython).stdout)
        print_sizes("Tcl", idl, sdec("import", tcl).stdout)
        print_sizes("Both", idl, both)
        print()
        print_cost(idl, both)


if __name__ == "__main__":
    main()
