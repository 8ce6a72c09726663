"""Writes a model as .idl and .imp files."""

from collections.abc import Sequence
from random import Random

from model import (
    Array,
    Embedded,
    Formula,
    Member,
    Node,
    Struct,
    Type,
    Union,
    Word,
    World,
    selectors_in,
)
from random_types import MODULES


def attributes(alignment: int, endian: str | None) -> list[str]:
    return [f"@align({alignment})"] * (alignment > 1) + [f"@endian({endian})"] * bool(endian)


def word_text(word: Word) -> str:
    arms = [
        f"{node.spelling if node else 'void'} {name}{f' : {width}' if width else ''};"
        for name, node, width in word.arms
    ]
    return f"typedef {word.name} = union {word.packing} {{ {' '.join(arms)} }};"


class Writer:
    """Chooses at random among the spellings that mean the same."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def type_name(self, named: Type) -> str:
        return self.random.choice([named.name, named.full_name])

    def union(self, union: Union) -> str:
        head = "union"
        if union.selector and union.kind == "tagged":
            head += f"({union.selector.text})"
        elif union.selector and union.kind == "dynamic":
            is_member = isinstance(union.selector, Formula)
            head += f" <{union.selector.text}>" if is_member else f" {union.selector.text}"
        arms = [arm.prefix + (self.member(arm.member) if arm.member else ";") for arm in union.arms]
        return f"{head} {{ {' '.join(arms)} }}"

    def node(self, node: Node) -> str:
        if isinstance(node, Struct):
            return f"struct {{ {' '.join(self.member(member) for member in node.members)} }}"
        if isinstance(node, Union):
            return self.union(node)
        if isinstance(node, Array):
            return self.node(node.element)
        if isinstance(node, Embedded):
            return "inline " * node.is_inline + self.type_name(node.type)
        return node.name if isinstance(node, Word) else node.spelling

    def member(self, member: Member) -> str:
        words = [self.node(member.node), member.name]
        if isinstance(member.node, Array):
            dimensions = "".join(f"[{length.text}]" for length in member.node.lengths)
            words[self.random.randrange(2)] += dimensions
            if member.node.live:
                words.append(f"@live({member.node.live.text})")
        if member.width is not None:
            words.append(f": {member.width}")
        words += attributes(member.alignment, member.endian) + member.hints
        for name, value in ("at", member.pin), ("name", member.c_name), ("trace", member.tracer):
            if value is not None:
                words.append(f"@{name}({value})")
        return " ".join(filter(None, words)) + ";"

    def head(self, named: Type) -> str:
        words = ["global"] * named.is_global + ["abstract"] * named.is_abstract
        words += ["typedef", named.name]
        if named.tag:
            words[-1] += f"({named.tag.name if isinstance(named.tag, Member) else named.tag.text})"
        if named.base:
            words.append(f": {self.type_name(named.base)}")
        words += attributes(named.alignment, named.endian)
        if named.has_own_policy:
            words.append(f"@layout({named.policy})")
        if named.case is not None:
            words.append(f"case {named.case}")
        return " ".join(words)

    def body(self, members: list[Member], private: Sequence[Member] = ()) -> str:
        lines = [self.member(member) for member in members]
        lines += ["private:"] * bool(private) + [self.member(member) for member in private]
        return "{\n" + "".join(f"  {line}\n" for line in lines) + "}"

    def declare(self, named: Type) -> tuple[str, str]:
        """Its text in the specification, and in the implementation."""
        members = named.body.members
        head = self.head(named)
        if named.is_single and self.random.random() < 0.5:
            return f"{head} = {self.member(members[0])}", ""
        if self.random.random() < 0.7 and not named.is_single:
            return f"{head} {self.body(members)}", ""
        public = self.random.randrange(len(members))
        # A public member may read any selector, so those stay public with it.
        while (public or named.is_abstract) and any(selectors_in(Struct(members[public:]))):
            public += 1
        # One unnamed member alone would be the whole representation.
        if not named.is_single and not any(member.name for member in members[public:]):
            return f"{head} {self.body(members)}", ""
        if 0 < public and self.random.random() < 0.2:
            return f"{head} {self.body(members[:public], members[public:])}", ""
        implementation = f"type {named.name} {self.body(members[public:])}"
        return f"{head} {self.body(members[:public])}", implementation


def source_files(world: World, random: Random) -> dict[str, str]:
    files = {"common.idl": world.declarations + [word_text(word) for word in world.words]}
    if world.storage.settings:
        block = f"references {{ {world.storage.settings} }}"
        files["common.imp"] = ["implements common;", 'include "storage.h";', block]
    for module in MODULES:
        files[f"{module}.idl"] = []
        files[f"{module}.imp"] = [f"implements {module};"]
    writer = Writer(random)
    for named in random.sample(world.types, len(world.types)):
        specification, implementation = writer.declare(named)
        files[f"{named.module}.idl"].append(specification)
        files[f"{named.module}.imp"].append(implementation)
    return {name: "".join(f"{text}\n" for text in texts if text) for name, texts in files.items()}
