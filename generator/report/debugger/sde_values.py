"""Bytes, scalars and calls, as gdb has them."""

from __future__ import annotations

from typing import Any

import gdb  # type: ignore

from sde_layouts import Json, Report, element_type

_INTEGERS = ("char", "short", "int", "long", "long long")
_OTHER_SCALARS = {"char": "char", "f32": "float", "f64": "double"}


class Unreadable(gdb.GdbError):  # type: ignore
    """The object is damaged, or the program cannot be asked about it. gdb shows just the text."""


class Place:
    """A byte of an object, which may be in memory, in registers or in gdb's history."""

    def __init__(self, address: int | None, captured: Any = None, offset: int = 0) -> None:
        self.address = address
        self._captured = captured
        self._offset = offset

    @staticmethod
    def of(value: Any) -> Place:
        address = None if value.address is None else int(value.address)
        size = value.type.sizeof
        byte = gdb.lookup_type("unsigned char")
        return Place(address, value.cast(byte.array(size - 1)) if size > 0 else None)

    def __add__(self, offset: int) -> Place:
        address = None if self.address is None else self.address + offset
        return Place(address, self._captured, self._offset + offset)

    def read(self, size: int) -> bytes:
        if self._captured is None:
            return bytes(gdb.selected_inferior().read_memory(self.address, size))
        return bytes(int(self._captured[self._offset + index]) for index in range(size))

    def as_type(self, gdb_type: Any) -> Any:
        """A value that can be assigned to and watched, if this is in memory."""
        if self.address is None:
            return gdb.Value(self.read(gdb_type.sizeof), gdb_type)
        return gdb.Value(self.address).cast(gdb_type.pointer()).dereference()


def call(function: str, argument: str) -> int:
    """Neither a breakpoint in the function nor its crash leaves the program stopped there."""
    stops = [stop for stop in gdb.breakpoints() if stop.enabled]
    for stop in stops:
        stop.enabled = False
    try:
        # Through a pointer, so that C++ looks for no overload that takes a `void *`.
        assignment = f"set $sde_ = (*&{function})({argument})"
        gdb.execute(f"with unwindonsignal on -- {assignment}", to_string=True)
        return int(gdb.convenience_variable("sde_"))
    except gdb.error as error:
        raise Unreadable(f"cannot call {function}: {str(error).splitlines()[0]}") from error
    finally:
        for stop in stops:
            stop.enabled = True


def declared_type(c_name: str) -> Any:
    """None if the program never uses the type, which is then not in its debug information."""
    try:
        return gdb.lookup_type(c_name)
    except gdb.error:
        return None


def is_signed(about: Json) -> bool:
    return str(about.get("scalar", "")).startswith("i")


def with_sign(about: Json, bits: int, width: int) -> int:
    return bits - (1 << width) if is_signed(about) and bits >> (width - 1) else bits


def read_integer(report: Report, member: Json, place: Place) -> int:
    """A scalar member's bits, or those of one element."""
    size = scalar_size(member["scalar"]) if "lengths" in member else member["size"]
    data = place.read(size)
    width = member.get("width", size * 8)
    if "width" not in member:
        bits = int.from_bytes(data, member.get("endian", report.endian))
    elif member["bit_order"] == "msb":
        bits = int.from_bytes(data, "big") >> (size * 8 - member["bit"] - width)
    else:
        bits = int.from_bytes(data, "little") >> member["bit"]
    return with_sign(member, bits & ((1 << width) - 1), width)


def scalar_size(scalar: str) -> int:
    if scalar in ("bool", "char"):
        return 1
    is_address = scalar in ("ptr", "fnptr", "usize", "isize")
    return int(gdb.lookup_type("void").pointer().sizeof) if is_address else int(scalar[1:]) // 8


def scalar_type(scalar: str) -> Any:
    if scalar in _OTHER_SCALARS:
        return gdb.lookup_type(_OTHER_SCALARS[scalar])
    sign = "signed" if scalar.startswith("i") else "unsigned"
    candidates = (gdb.parse_and_eval(f"({sign} {name})0").type for name in _INTEGERS)
    return next(each for each in candidates if each.sizeof == scalar_size(scalar))


def is_pointer(about: Json) -> bool:
    return "reference" in about or about["scalar"] in ("ptr", "fnptr")


def pointer_type(report: Report, about: Json) -> Any:
    pointee = report.pointee(element_type(about))
    named = report.types.get(pointee) or report.enums.get(pointee)
    if named is not None:
        target = declared_type(named["c_name"])
    else:
        is_number = pointee not in ("void", "fnptr") and not pointee.startswith("ptr")
        target = scalar_type(pointee) if is_number else None
    return (gdb.lookup_type("void") if target is None else target).pointer()


def typed_value(report: Report, about: Json, bits: int) -> Any:
    gdb_type = pointer_type(report, about) if is_pointer(about) else scalar_type(about["scalar"])
    size = gdb_type.sizeof
    return gdb.Value((bits % (1 << size * 8)).to_bytes(size, report.endian), gdb_type)
