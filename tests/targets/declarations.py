"""Seeded random types, each written both in SDE's language and in C."""

import random
from dataclasses import dataclass, field

_INTEGERS = {
    f"{sign}{bits}": (f"{prefix}int{bits}_t", bits)
    for sign, prefix in (("u", "u"), ("i", ""))
    for bits in (8, 16, 32, 64)
}
_ENUMS = {f"enum{bits}": (f"enum enum{bits}", bits) for bits in (8, 16, 32, 64)}
# The C type and the greatest width.
_BIT_FIELD_TYPES = {**_INTEGERS, **_ENUMS, "bool": ("bool", 1), "char": ("char", 8)}
_SCALARS = {
    **{name: c_type for name, (c_type, _) in _BIT_FIELD_TYPES.items()},
    "f32": "float",
    "f64": "double",
    "usize": "size_t",
    "isize": "ptrdiff_t",
    "ptr": "void *",
    "fnptr": "function",
}

IDL_PRELUDE = "".join(
    f"enum {name} : u{bits} {{ OFF{bits}, ON{bits} }}\n" for name, (_, bits) in _ENUMS.items()
)
C_PRELUDE = "typedef void (*function)(void);\n" + "".join(
    f"#ifdef __clang__\nenum enum{bits} : uint{bits}_t {{ OFF{bits}, ON{bits} }};\n#else\n"
    f"enum __attribute__((mode({mode}))) enum{bits} {{ OFF{bits}, ON{bits} }};\n#endif\n"
    for bits, mode in ((8, "QI"), (16, "HI"), (32, "SI"), (64, "DI"))
)


@dataclass
class Declaration:
    """A member or a whole type. Members have unique names, which map to their designators in C."""

    idl: str
    c: str
    fields: dict[str, str] = field(default_factory=dict)
    bit_fields: dict[str, str] = field(default_factory=dict)


class Writer:
    """Writes the types `t0`, `t1` and so on. A later one may embed or extend an earlier one."""

    def __init__(self, seed: str, has_f64: bool, is_packed: bool, attributes: str = "") -> None:
        self._random = random.Random(seed)
        self._scalars = [name for name in _SCALARS if has_f64 or name != "f64"]
        self._is_packed = is_packed
        self._attributes = attributes
        self._types = 0
        self._members = 0
        # Only types that use no other are used by others, which keeps all of them small.
        self._flat_types: dict[str, Declaration] = {}
        self._bases: dict[str, Declaration] = {}
        self._is_flat = True

    def next_type(self) -> tuple[str, Declaration]:
        name = f"t{self._types}"
        self._types += 1
        base = self._random.choice(list(self._bases)) if self._bases and self._chance(0.1) else ""
        self._is_flat = not base
        alignment = self._alignment()
        first = [_holding(self._bases[base], "", f"{base} base;", "base.")] if base else []
        keyword, body = self._body(0, alignment, first)
        # A struct that is all of a type would take the type's attributes for its own.
        is_bare = keyword == "struct" and not body.idl.startswith(("{ struct", "{ union"))
        members = body.idl if is_bare else f"{{ {keyword} {body.idl}; }}"
        heading = f"typedef {name} : {base}" if base else f"typedef {name}"
        if self._is_flat and keyword == "struct" and not self._is_packed and self._chance(0.1):
            heading = f"abstract {heading}"
            self._bases[name] = body
        elif self._is_flat:
            self._flat_types[name] = body
        idl = f"{heading}{_idl_alignment(alignment)}{self._attributes} {members}"
        return name, _holding(body, idl, f"typedef {body.c} {name};", "")

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _alignment(self) -> int:
        return self._random.choice((2, 4, 8, 16, 32)) if self._chance(0.08) else 0

    def _name(self) -> str:
        self._members += 1
        return f"m{self._members}"

    def _body(
        self, depth: int, alignment: int, first: list[Declaration]
    ) -> tuple[str, Declaration]:
        keyword = "union" if not first and self._chance(0.25) else "struct"
        members = [self._member(depth) for _ in range(self._random.randint(1, 6 - 2 * depth))]
        # C leaves a struct without a named member undefined.
        if not any(member.fields or member.bit_fields for member in members):
            members.insert(self._random.randint(0, len(members)), self._plain())
        members = first + members
        packed = " __attribute__((packed))" if self._is_packed else ""
        c_members = " ".join(member.c for member in members)
        return keyword, Declaration(
            f"{{ {' '.join(member.idl for member in members).strip()} }}",
            f"{keyword}{packed}{_c_alignment(alignment)} {{ {c_members} }}",
            {name: path for member in members for name, path in member.fields.items()},
            {name: path for member in members for name, path in member.bit_fields.items()},
        )

    def _member(self, depth: int) -> Declaration:
        if depth < 2 and self._chance(0.15):
            return self._nested(depth + 1)
        if self._is_flat and self._flat_types and not self._is_packed and self._chance(0.03):
            return self._inlined()
        return self._bit_field() if self._chance(0.65) else self._plain()

    def _inlined(self) -> Declaration:
        self._is_flat = False
        name = self._name()
        of, body = self._random.choice(list(self._flat_types.items()))
        return _holding(body, f"inline {of} {name};", f"{of} {name};", f"{name}.")

    def _plain(self) -> Declaration:
        name = self._name()
        if self._flat_types and self._chance(0.1):
            self._is_flat = False
            idl_type = c_type = self._random.choice(list(self._flat_types))
        else:
            idl_type = "u8" if self._chance(0.3) else self._random.choice(self._scalars)
            c_type = _SCALARS[idl_type]
        declarator = name + (f"[{self._random.randint(1, 3)}]" if self._chance(0.2) else "")
        alignment = self._alignment()
        return Declaration(
            f"{idl_type} {declarator}{_idl_alignment(alignment)};",
            f"{c_type} {declarator}{_c_alignment(alignment)};",
            fields={name: name},
        )

    def _bit_field(self) -> Declaration:
        idl_type = self._random.choice(list(_BIT_FIELD_TYPES))
        c_type, most = _BIT_FIELD_TYPES[idl_type]
        # Compilers treat the widths of whole integers specially.
        whole = self._random.choice([bits for bits in (1, 8, 16, 32, 64) if bits <= most])
        narrow = self._random.randint(1, min(most, 7))
        width = self._random.choice((whole, narrow, self._random.randint(1, most)))
        name = "" if self._chance(0.3) else self._name()
        # GCC does not pack a field of width 0, whereas `packed` only goes on to the next byte.
        if not name and not self._is_packed and self._chance(0.5):
            width = 0
        alignment = self._alignment()
        return Declaration(
            f"{idl_type} {name} : {width}{_idl_alignment(alignment)};",
            f"{c_type} {name} : {width}{_c_alignment(alignment)};",
            bit_fields={name: name} if name else {},
        )

    def _nested(self, depth: int) -> Declaration:
        name = "" if self._chance(0.4) else self._name()
        is_array = bool(name) and self._chance(0.3)
        # In a packed struct of C, only a member's own attribute keeps it aligned.
        alignment = 0 if self._is_packed else self._alignment()
        # After a name the attribute is the member's, and else the type's.
        keyword, body = self._body(depth, 0 if name else alignment, [])
        if self._is_packed and "@align" in body.idl:
            return self._plain()
        declarator = f"{name}[2]" if is_array else name
        prefix = f"{name}[0]." if is_array else f"{name}." if name else ""
        nested = _holding(
            body,
            f"{keyword} {body.idl} {declarator}{_idl_alignment(alignment)};",
            f"{body.c} {declarator}{_c_alignment(alignment if name else 0)};",
            prefix,
        )
        if is_array:
            nested.fields[name] = name
        return nested


def _holding(body: Declaration, idl: str, c: str, prefix: str) -> Declaration:
    fields = {name: prefix + path for name, path in body.fields.items()}
    bit_fields = {name: prefix + path for name, path in body.bit_fields.items()}
    return Declaration(idl, c, fields, bit_fields)


def _idl_alignment(alignment: int) -> str:
    return f" @align({alignment})" if alignment else ""


def _c_alignment(alignment: int) -> str:
    return f" __attribute__((aligned({alignment})))" if alignment else ""
