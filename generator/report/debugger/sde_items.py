"""The kinds of thing that an object is shown as."""

from __future__ import annotations

from typing import Any, Callable, Iterator

import gdb  # type: ignore

from sde_layouts import Json, Report
from sde_values import Place, Unreadable, call, declared_type, is_pointer, pointer_type
from sde_values import scalar_type, typed_value


class Item:
    """A part of an object. Reading it may raise Unreadable or gdb.error."""

    # Printed before the members.
    title: str | None = None
    hint: str | None = None
    has_members = False

    def members(self) -> Iterator[tuple[str, Item]]:
        return iter(())

    def shown(self) -> Any:
        """Text or a value, for an item without members."""
        return self.value()

    def value(self) -> Any:
        """As a value of C, or None if C has no type for it."""
        return None

    def step(self, name: str) -> Item:
        for own_name, item in self.members():
            if own_name == name:
                return item
        raise Unreadable(f"there is no member '{name}' here, or its arm is not active")


class Label(Item):
    def __init__(self, text: str) -> None:
        self._text = text

    def shown(self) -> Any:
        return self._text


class Fault(Item):
    """What could not be read. Every use of it fails in the same way."""

    def __init__(self, error: Exception) -> None:
        self._reason = str(error)

    def members(self) -> Iterator[tuple[str, Item]]:
        raise Unreadable(self._reason)

    def value(self) -> Any:
        raise Unreadable(self._reason)


class Scalar(Item):
    """`place` is given if C can read it there."""

    def __init__(
        self, report: Report, about: Json, read: Callable[[], int], place: Place | None = None
    ) -> None:
        self.report = report
        self.about = about
        self._read = read
        self._place = place
        self._decode = report.decode if "reference" in about else None

    def shown(self) -> Any:
        bits = self._read()
        scalar = self.about.get("scalar")
        if self._decode:
            return f"ref {bits:#x}"
        if "enum" in self.about:
            return self.report.enumerator(self.about["enum"], bits) or bits
        if scalar == "bool" and bits <= 1:
            return "true" if bits else "false"
        if scalar in ("u8", "i8", "bool"):
            return bits
        return typed_value(self.report, self.about, bits)

    def value(self) -> Any:
        if self._decode or self._place is None:
            return typed_value(self.report, self.about, self.decoded())
        if is_pointer(self.about):
            return self._place.as_type(pointer_type(self.report, self.about))
        return self._place.as_type(scalar_type(self.about["scalar"]))

    def decoded(self) -> int:
        bits = self._read()
        return call(self._decode, str(bits)) if self._decode and bits else bits


class Group(Item):
    has_members = True

    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self.origin: tuple[Place, str] | None = None

    def members(self) -> Iterator[tuple[str, Item]]:
        return iter(self.items.items())

    def add(self, names: list[str], item: Item) -> None:
        group: Any = self
        for name in names[:-1]:
            group = group.items.setdefault(name, Group())
        group.items[names[-1]] = item

    def value(self) -> Any:
        if self.origin is None:
            return None
        gdb_type = declared_type(self.origin[1])
        return None if gdb_type is None else self.origin[0].as_type(gdb_type)


class Array(Item):
    has_members = True
    hint = "array"

    def __init__(self, length: int, element: Callable[[int], Item]) -> None:
        self.length = length
        self._element = element

    def members(self) -> Iterator[tuple[str, Item]]:
        return ((f"[{index}]", self._element(index)) for index in range(self.length))

    def step(self, name: str) -> Item:
        if not name.isdigit() or int(name) >= self.length:
            raise Unreadable(f"'{name}' is not an index below {self.length}")
        return self._element(int(name))


class Text(Array):
    """Characters or opaque bytes, which gdb shows as a string."""

    has_members = False

    def __init__(self, place: Place, length: int, scalar: str) -> None:
        super().__init__(length, lambda index: Declared(place + index, self._character))
        self._place = place
        self._character = scalar_type(scalar)

    def shown(self) -> Any:
        if self.length == 0:
            return '""'
        if self.length <= (gdb.parameter("max-value-size") or self.length):
            return gdb.Value(self._place.read(self.length), self._character.array(self.length - 1))
        return self._place.as_type(self._character).address.lazy_string(length=self.length)

    def value(self) -> Any:
        return self._place.as_type(self._character.array(self.length - 1)) if self.length else None


class Declared(Item):
    """Of a type that gdb knows."""

    def __init__(self, place: Place, gdb_type: Any) -> None:
        self._place = place
        self._type = gdb_type

    def value(self) -> Any:
        return self._place.as_type(self._type)


def attempt(read: Callable[[], Item]) -> Item:
    try:
        return read()
    except (Unreadable, gdb.error) as error:
        return Fault(error)
