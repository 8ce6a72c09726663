"""Assembles class files from text. README.md describes the language."""

import re
from dataclasses import dataclass, field

from bytecode import Code, attribute
from constant_pool import ConstantPool, table, u1, u2, u4

FLAGS = {
    "public": 0x1, "private": 0x2, "protected": 0x4, "static": 0x8, "final": 0x10, "super": 0x20,
    "synchronized": 0x20, "volatile": 0x40, "transient": 0x80, "native": 0x100, "interface": 0x200,
    "abstract": 0x400, "strict": 0x800, "synthetic": 0x1000, "annotation": 0x2000, "enum": 0x4000,
    "module": 0x8000,
}


def flags_of(words: list[str]) -> int:
    return sum(FLAGS[word] for word in words)


@dataclass
class Member:
    head: bytes
    code: Code
    attributes: list[bytes] = field(default_factory=list)

    def __bytes__(self) -> bytes:
        code = [attribute(self.code.pool, "Code", bytes(self.code))] if self.code.statements else []
        return self.head + table(code + self.attributes)


class ClassFile:
    def __init__(self, name: str, flags: int) -> None:
        self.pool = ConstantPool()
        self.name = name
        self.flags = flags
        self.version = u2(0) + u2(61)
        self.base = "java/lang/Object"
        self.interfaces: list[bytes] = []
        self.members: dict[str, list[Member]] = {"field": [], "method": []}
        self.attributes: list[bytes] = []
        self.member = Member(b"", Code(self.pool))

    def __bytes__(self) -> bytes:
        body = [
            u2(self.flags),
            self.pool.reference(self.name, "class"),
            self.pool.reference(self.base, "class"),
            table(self.interfaces),
            *(table(list(map(bytes, members))) for members in self.members.values()),
            table(self.attributes),
        ]
        return u4(0xCAFEBABE) + self.version + bytes(self.pool) + b"".join(body)

    def add(self, words: list[str]) -> None:
        match words:
            case ["version", major, minor]:
                self.version = u2(int(minor)) + u2(int(major))
            case ["flags", *flags]:
                self.flags = flags_of(flags)
            case ["named", name]:
                self.name = name
            case ["extends", base]:
                self.base = base
            case ["implements", *names]:
                self.interfaces += [self.pool.reference(name, "class") for name in names]
            case ["constant", constant]:
                self.pool.index(constant)
            case ["field" | "method" as kind, *flags, name, descriptor]:
                signature = self.pool.reference(name) + self.pool.reference(descriptor)
                self.member = Member(u2(flags_of(flags)) + signature, Code(self.pool))
                self.members[kind].append(self.member)
            case ["constructor", *flags]:
                self.add(["method", *flags, "<init>", "()V"])
                call = ["invokespecial", f"{self.base}.<init>:()V"]
                self.member.code.statements += [["aload_0"], call, ["return"]]
            case ["attribute", place, name, *items]:
                owners = {
                    "class": self.attributes,
                    "member": self.member.attributes,
                    "code": self.member.code.attributes,
                }
                owners[place].append(attribute(self.pool, name, b"".join(map(self.item, items))))
            case _:
                self.member.code.statements.append(words)

    def item(self, text: str) -> bytes:
        if text.isdigit():
            return u2(int(text))
        if text.startswith("u1:"):
            return u1(int(text.removeprefix("u1:")))
        return self.pool.reference(text)


def assemble(source: str) -> dict[str, bytes]:
    """The content of each class file, by its path."""
    classes: dict[str, ClassFile] = {}
    for statement in re.split(r"[,\n]", source.replace("~", "java/lang/")):
        match statement.split():
            case ["class", *flags, name]:
                current = classes[f"{name}.class"] = ClassFile(name, flags_of(flags))
            case [_, *_] as words:
                current.add(words)
    return {path: bytes(class_file) for path, class_file in classes.items()}
