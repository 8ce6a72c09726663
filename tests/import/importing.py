"""Builds C, imports it, and asks the same compiler where it put each member.

The answers are read from an object file, so no program for another processor has to run.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from header_corpus import KEEP_EVERY_TYPE
from sde_testing import Argument, compile_strictly, find_compiler, run, sdec

# One entry of "types" in sdec's JSON report.
Layout = dict[str, Any]

_MARK = re.compile(rb"<answer (\d{7})>(.{4})", re.DOTALL)


@dataclass(frozen=True)
class Toolchain:
    compiler: str = "gcc"
    flags: tuple[Argument, ...] = ()
    # Empty for the host.
    target: str = ""
    is_big_endian: bool = False

    def __str__(self) -> str:
        return "".join([self.compiler, *map(str, self.flags)])

    def compile(self, source: Path, text: str, *flags: Argument) -> Path:
        source.write_text(text, encoding="utf-8")
        built = source.with_suffix(".o")
        run(find_compiler(self.compiler), "-w", *flags, *self.flags, "-c", source, "-o", built)
        return built


def build(folder: Path, text: str, toolchain: Toolchain = Toolchain(), name: str = "c.c") -> Path:
    return toolchain.compile(folder / name, text, *KEEP_EVERY_TYPE)


@dataclass
class Imported:
    idl: Path
    warnings: str
    target_options: tuple[str, ...]

    @property
    def text(self) -> str:
        """Without the opening comment."""
        return self.idl.read_text(encoding="utf-8").partition("\n\n")[2]

    def layouts(self, policy: str) -> dict[str, Layout]:
        options = ("--format", "json", "--layout", policy, *self.target_options)
        report = sdec("layout", self.idl, *options)
        assert report.stderr == ""
        types = json.loads(report.stdout)["types"]
        return {layout["name"].removeprefix("m."): layout for layout in types}

    def assert_compact_is_no_larger(self) -> None:
        as_c = self.layouts("c")
        compact = self.layouts("compact")
        assert [name for name in as_c if compact[name]["size"] > as_c[name]["size"]] == []

    def assert_header_compiles(self, policy: str = "compact") -> None:
        output = self.idl.parent / f"generated-{policy}"
        assert sdec("generate", self.idl, "--layout", policy, "-o", output).stderr == ""
        user = output / "user.c"
        user.write_text('#include "m.h"\nint user;\n', encoding="utf-8")
        compile_strictly("-fsyntax-only", user)


def import_files(folder: Path, *arguments: Argument, target: str = "") -> Imported:
    result = sdec("import", *arguments)
    idl = folder / "m.idl"
    idl.write_text(result.stdout, encoding="utf-8")
    return Imported(idl, result.stderr, ("--target", target) if target else ())


def import_source(folder: Path, text: str, toolchain: Toolchain = Toolchain()) -> Imported:
    return import_files(folder, build(folder, text, toolchain), target=toolchain.target)


def tags_in(source: str) -> dict[str, str]:
    """How C writes each struct or union that the source defines with a tag."""
    pattern = r"\b(struct|union)\s+(?:__attribute__\s*\(\([^{;]*\)\)\s*)?(\w+)\s*\{"
    return {name: f"{keyword} {name}" for keyword, name in re.findall(pattern, source)}


class _Questions:
    """Each is a constant that holds a mark, a number, and an object."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def ask(self, number: str, spelling: str = "char", initialiser: str = "0") -> int:
        index = len(self.lines)
        mark = "".join(f"'{letter}'," for letter in f"<answer {index:07}>")
        digits = ",".join(f"(unsigned long)({number}) >> {shift} & 255" for shift in (24, 16, 8, 0))
        self.lines.append(
            f"const struct sde_question{index} {{ unsigned char head[20]; {spelling} object; }}"
            f" sde_answer{index} = {{ {{ {mark} {digits} }}, {initialiser} }};\n"
        )
        return index

    def ask_bits(self, spelling: str, designator: str) -> int:
        start = f"__builtin_offsetof(struct sde_question{len(self.lines)}, object)"
        return self.ask(start, spelling, f"{{ .{designator} = -1 }}")


class _Answers:
    def __init__(self, contents: bytes, is_big_endian: bool) -> None:
        self.contents = contents
        self.is_big_endian = is_big_endian
        self.marks = {int(mark[1]): mark for mark in _MARK.finditer(contents)}

    def number(self, question: int) -> int:
        return int.from_bytes(self.marks[question][2], "big")

    def set_bits(self, question: int, size: int) -> range:
        start = self.marks[question].start() + self.number(question)
        step = 1 if self.is_big_endian else -1
        bits = "".join(f"{byte:08b}"[::step] for byte in self.contents[start:start + size])
        return range(bits.index("1"), bits.rindex("1") + 1)


def _placed_members(holder: Layout, start: int = 0) -> Iterator[tuple[str, int, Layout]]:
    """Each member's designator and offset. That of an array's element is taken in the last."""
    for member in holder["members"]:
        if member["path"]:
            offset = start + member["offset"]
            yield member["path"], offset, member
            if "members" in member:
                yield from _members_of_last_element(member, offset)


def _members_of_last_element(array: Layout, start: int) -> Iterator[tuple[str, int, Layout]]:
    lengths = [length if isinstance(length, int) else 1 for length in array["lengths"]]
    last = array["path"] + "".join(f"[{length - 1}]" for length in lengths)
    start += (math.prod(lengths) - 1) * array["stride"]
    for designator, offset, member in _placed_members(array, start):
        yield last + designator.removeprefix(array["path"]), offset, member


def assert_matches_compiler(
    imported: Imported, source: str, spellings: Mapping[str, str], toolchain: Toolchain
) -> None:
    """Compares every size, offset and bit position of the types that `spellings` names."""
    layouts = imported.layouts("c")
    questions = _Questions()
    numbers = {}
    bit_ranges = {}
    for name, spelling in spellings.items():
        layout = layouts[name]
        if not layout["dynamic"]:
            numbers[questions.ask(f"sizeof({spelling})")] = (name, layout["size"])
        for designator, offset, member in _placed_members(layout):
            label = f"{name}.{designator}"
            if "width" in member:
                assert member["bit_order"] == ("msb" if toolchain.is_big_endian else "lsb")
                first = offset * 8 + member["bit"]
                bits = range(first, first + member["width"])
                bit_ranges[questions.ask_bits(spelling, designator)] = (label, bits, layout["size"])
            elif not re.search(r"\bpadding(_\d+)?$", designator):
                where = f"__builtin_offsetof({spelling}, {designator})"
                numbers[questions.ask(where)] = (label, offset)
                if member["size"] is not None:
                    size = f"sizeof((({spelling} *)0)->{designator})"
                    numbers[questions.ask(size)] = (f"size of {label}", member["size"])

    built = toolchain.compile(imported.idl.parent / "ask.c", source + "".join(questions.lines))
    answers = _Answers(built.read_bytes(), toolchain.is_big_endian)
    assert numbers
    wrong: list[object] = [
        (label, ours, answers.number(question))
        for question, (label, ours) in numbers.items()
        if ours != answers.number(question)
    ]
    wrong += [
        (label, ours, answers.set_bits(question, size))
        for question, (label, ours, size) in bit_ranges.items()
        if ours != answers.set_bits(question, size)
    ]
    assert not wrong, f"{len(wrong)} differ, as (what, sdec, compiler): {wrong[:10]}"


def assert_round_trip(folder: Path, source: str, toolchain: Toolchain = Toolchain()) -> Imported:
    """Imports the source, and compares each type that it defines with a tag."""
    imported = import_source(folder, source, toolchain)
    assert_matches_compiler(imported, source, tags_in(source), toolchain)
    imported.assert_compact_is_no_larger()
    return imported
