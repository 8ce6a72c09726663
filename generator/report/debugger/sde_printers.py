"""What gdb calls: the pretty-printers, and the function $sde."""

from __future__ import annotations

import json
import re
from typing import Any, Iterator

import gdb  # type: ignore
import gdb.printing  # type: ignore

from sde_items import Array, Group, Item, Scalar, attempt
from sde_layouts import Json, Report
from sde_objects import read_object
from sde_values import Place, Unreadable

# A printer's children must be values, yet C has no type for a dynamic array or a dissolved struct.
# Such an item stands as a number in an array with these bounds, which no C type has.
_STAND_IN_BOUNDS = (0x5DE, 0x5DE)
_MOST_STAND_INS = 100_000
_stand_ins: dict[int, Item] = {}


def stand_in(item: Item) -> Any:
    if len(_stand_ins) >= _MOST_STAND_INS:
        for oldest in list(_stand_ins)[:_MOST_STAND_INS // 2]:
            del _stand_ins[oldest]
    _stand_ins[id(item)] = item
    number = gdb.parse_and_eval(f"{id(item)}ULL")
    return number.cast(number.type.array(*_STAND_IN_BOUNDS))


def shown(item: Item) -> Any:
    try:
        return item.shown()
    except (Unreadable, gdb.error) as error:
        return f"<{error}>"


def is_branch(item: Item) -> bool:
    return item.has_members and next(item.members(), None) is not None


class LeafPrinter:
    def __init__(self, item: Item) -> None:
        self.item = item

    def to_string(self) -> Any:
        if not self.item.has_members:
            return shown(self.item)
        return f"{self.item.title} = {{}}" if self.item.title else "{}"


class BranchPrinter(LeafPrinter):
    def to_string(self) -> Any:
        return self.item.title

    def display_hint(self) -> str | None:
        return self.item.hint

    def children(self) -> Iterator[tuple[str, Any]]:
        for name, item in self.item.members():
            value = None if isinstance(item, (Array, Group)) else shown(item)
            # A front end would take text for an array of characters, and show only its length.
            yield name, stand_in(item) if value is None or isinstance(value, str) else value


class Printers:
    def __init__(self, report: Report) -> None:
        modules = sorted({about["name"].partition(".")[0] for about in report.by_c_name.values()})
        self.name = f"sde({', '.join(modules)})"
        self.enabled = True
        self._report = report

    def __call__(self, value: Any) -> LeafPrinter | None:
        item = self._item_of(value)
        if item is None:
            return None
        return BranchPrinter(item) if is_branch(item) else LeafPrinter(item)

    def _item_of(self, value: Any) -> Item | None:
        bare = value.type.strip_typedefs()
        if bare.code == gdb.TYPE_CODE_ARRAY and bare.range() == _STAND_IN_BOUNDS:
            return _stand_ins.get(int(value[_STAND_IN_BOUNDS[0]]))
        if bare.code == gdb.TYPE_CODE_STRUCT:
            about = self._report.by_c_name.get(bare.tag, {})
            return self._object(about, value) if about and self._agrees(about, bare) else None
        name = value.type.unqualified()
        while name.code == gdb.TYPE_CODE_TYPEDEF and not value.is_optimized_out:
            about = self._report.by_c_name.get(name.name, {})
            if "values" in about:
                enum = {"scalar": about["scalar"], "enum": about["name"]}
                return Scalar(self._report, enum, lambda: int(value))
            name = name.target().unqualified()
        return None

    @staticmethod
    def _agrees(about: Json, struct: Any) -> bool:
        """A script that was made for another build must not pass its reading off as true."""
        is_incomplete = about.get("dynamic") or "abstract" in about
        return bool(struct.sizeof == (0 if is_incomplete else about.get("size")))

    def _object(self, about: Json, value: Any) -> Item:
        def read() -> Item:
            place = Place.of(value)
            if value.type.sizeof == 0:
                # Of a bad pointer, one message says enough.
                place.read(1)
            return read_object(self._report, about["name"], place)

        return attempt(read)


class Member(gdb.Function):  # type: ignore
    """$sde(OBJECT, "PATH") is a member of an object whose type sdec generated.
OBJECT may be a pointer. PATH, such as "items[2].next.name", follows pointers and references."""

    def invoke(self, value: Any, path: Any) -> Any:
        if value.type.strip_typedefs().code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF):
            value = value.referenced_value()
        # The object may be of another configuration, whose script has its own classes.
        item = getattr(gdb.default_visualizer(value), "item", None)
        if item is None:
            raise gdb.GdbError(f"sdec did not generate the type {value.type}")
        try:
            for name in re.findall(r"[^.\[\]\s]+", path.string()):
                item = item.step(name)
            result = item.value()
        except gdb.error as error:
            raise Unreadable(str(error)) from error
        return stand_in(item) if result is None else result


def install(report: str) -> None:
    printers = Printers(Report(json.loads(report)))
    gdb.printing.register_pretty_printer(gdb.current_objfile(), printers, replace=True)
    Member("sde")
