"""A class file's constant pool, filled from text such as `method:Owner.name:()V`."""

import struct

NUMBERS = {"int": (3, ">i"), "float": (4, ">f"), "long": (5, ">q"), "double": (6, ">d")}
NAMED_TEXTS = {"class": 7, "string": 8, "type": 16}
MEMBERS = {"field": 9, "method": 10, "imethod": 11}
KINDS = {*NUMBERS, *NAMED_TEXTS, *MEMBERS, "utf8", "pair", "handle", "site", "hex", "index"}


def u1(value: int) -> bytes:
    return bytes([value & 0xFF])


def u2(value: int) -> bytes:
    return struct.pack(">H", value & 0xFFFF)


def u4(value: int) -> bytes:
    return struct.pack(">I", value & 0xFFFFFFFF)


def table(entries: list[bytes]) -> bytes:
    return u2(len(entries)) + b"".join(entries)


class ConstantPool:
    def __init__(self) -> None:
        self.indices: dict[bytes, int] = {}
        self.count = 1

    def __bytes__(self) -> bytes:
        return u2(self.count) + b"".join(self.indices)

    def index(self, text: str, default_kind: str = "utf8") -> int:
        """`index:N` stands for itself, and `hex:` gives an entry's bytes, tag included."""
        kind, colon, value = text.partition(":")
        if not colon or kind not in KINDS:
            kind, value = default_kind, text
        if kind == "index":
            return int(value)
        entry = self.entry(kind, value)
        if entry not in self.indices:
            self.indices[entry] = self.count
            self.count += 2 if kind in ("long", "double") else 1
        return self.indices[entry]

    def reference(self, text: str, default_kind: str = "utf8") -> bytes:
        return u2(self.index(text, default_kind))

    def entry(self, kind: str, value: str) -> bytes:
        first, _, rest = value.partition(":")
        if kind in NUMBERS:
            tag, layout = NUMBERS[kind]
            return u1(tag) + struct.pack(layout, float(value) if tag % 2 == 0 else int(value))
        if kind in NAMED_TEXTS:
            return u1(NAMED_TEXTS[kind]) + self.reference(value)
        if kind in MEMBERS:
            owner, _, pair = value.partition(".")
            return u1(MEMBERS[kind]) + self.reference(owner, "class") + self.reference(pair, "pair")
        if kind == "pair":
            return u1(12) + self.reference(f"utf8:{first}") + self.reference(rest)
        if kind == "handle":
            return u1(15) + u1(int(first)) + self.reference(rest, "method")
        if kind == "site":
            return u1(18) + u2(int(first)) + self.reference(rest, "pair")
        if kind == "hex":
            return bytes.fromhex(value)
        return u1(1) + u2(len(value.encode())) + value.encode()
