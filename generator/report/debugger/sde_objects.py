"""An object as a tree of what it holds now: its subtype, its active arms, its arrays' lengths."""

from __future__ import annotations

import re
from collections import ChainMap
from typing import Callable, Iterator, NamedTuple

import gdb  # type: ignore

from sde_items import Array, Declared, Fault, Group, Item, Label, Scalar, Text, attempt
from sde_layouts import Json, Region, Report, element_type, offset_of
from sde_values import Place, Unreadable, call, declared_type, is_pointer, read_integer, with_sign

_OPERAND = re.compile(r"<\w+>|[\w.]+")
_FIRST_BOXED_VALUE = 0xFFF9 << 48
_DERIVED = "derived "


class Field(NamedTuple):
    member: Json
    place: Place


class Walk:
    """One object of one type. Its sizes follow the rule that emit/sizes.cpp writes as C."""

    def __init__(self, report: Report, name: str, place: Place) -> None:
        self._report = report
        self._layout = report.layout(name)
        self._place = place
        # Shape members lie in no array and no union, so all of them are here.
        self._root = self._enter(self._layout.root, place, ChainMap())

    def tree(self) -> Item:
        return self._group(self._layout.root, self._place, self._root, "")

    def size(self) -> int:
        return max(self._region_size(self._layout.root, self._place), 1)

    def evaluate(self, expression: int | str) -> int:
        """A length or a tag, as the report writes it."""
        if isinstance(expression, int) or expression.isdigit():
            return int(expression)
        if expression.startswith(_DERIVED):
            return call(expression.replace(_DERIVED, ""), f"(void *){self._place.address}")
        if expression in self._root:
            return read_integer(self._report, *self._root[expression])
        numbers = _OPERAND.sub(lambda name: f"{self.evaluate(name[0]) % 2**64}ULL", expression)
        return int(gdb.parse_and_eval(numbers))

    @staticmethod
    def _enter(region: Region, place: Place, scope: ChainMap[str, Field]) -> ChainMap[str, Field]:
        fields = (Field(member, place + (offset_of(member) or 0)) for member in region.fixed)
        return scope.new_child({field.member["path"]: field for field in fields})

    def _active_arm(self, union: Json, scope: ChainMap[str, Field]) -> int | None:
        tag = read_integer(self._report, *scope[union["tag"]])
        fallback = None
        for index, arm in enumerate(union["arms"]):
            if tag in arm["labels"]:
                return index
            fallback = index if arm["default"] else fallback
        return fallback

    def _chosen_region(self, union: Json) -> Region:
        index = self._active_arm(union, self._root)
        if index is None:
            raise Unreadable(f"{union['tag']} = {self.evaluate(union['tag'])} selects no arm")
        region: Region = union["arms"][index]["region"]
        return region

    def _tail(self, region: Region, place: Place) -> Iterator[tuple[Json, int]]:
        """Each dynamic part with its offset. The last is not measured, which may take a call."""
        end = 0
        for part in region.tail:
            offset = offset_of(part)
            offset = end + -end % part["align"] if offset is None else offset
            yield part, offset
            if part is not region.tail[-1]:
                end = offset + self._part_size(part, place + offset)

    def _region_size(self, region: Region, place: Place) -> int:
        if not region.tail:
            return region.size
        last, offset = list(self._tail(region, place))[-1]
        return offset + self._part_size(last, place + offset)

    def _part_size(self, part: Json, place: Place) -> int:
        if "dynamic" in part:
            return self._region_size(self._chosen_region(part), place)
        if "lengths" in part:
            return self._array_size(part, part["lengths"], place)
        return Walk(self._report, part["type"], place).size()

    def _array_size(self, array: Json, lengths: list[int | str], place: Place) -> int:
        size = self._stride(array["region"], place)
        for length in lengths:
            size *= self.evaluate(length)
        return size

    def _stride(self, region: Region, place: Place) -> int:
        if region.is_tight and "dynamic" in region.tail[0]:
            return self._stride(self._chosen_region(region.tail[0]), place)
        size = self._region_size(region, place)
        return size if region.is_tight else size + -size % region.align

    def _fields(
        self, region: Region, place: Place, scope: ChainMap[str, Field]
    ) -> Iterator[tuple[Field, ChainMap[str, Field]]]:
        """The active ones, each with the scope in which to find its tags."""
        scope = self._enter(region, place, scope)
        for member in region.fixed:
            if "hidden" not in member and all(
                self._active_arm(self._layout.unions[arm["union"]], scope) == arm["arm"]
                for arm in member.get("arms", [])
                if "tag" in arm
            ):
                yield scope[member["path"]], scope
        for part, offset in self._tail(region, place):
            if "dynamic" in part:
                yield from self._fields(self._chosen_region(part), place + offset, scope)
            else:
                yield Field(part, place + offset), scope

    def _group(self, region: Region, place: Place, scope: ChainMap[str, Field], path: str) -> Item:
        """What can be read of a damaged object is shown, and then why the rest is not."""
        fields = []
        fault = None
        try:
            for each in self._fields(region, place, scope):
                fields.append(each)
        except (Unreadable, gdb.error) as error:
            fault = error
        group = Group()
        for field, inner in sorted(fields, key=lambda each: int(each[0].member["order"])):
            item = attempt(lambda: self._item(*field, field.member.get("lengths", []), inner))
            name = field.member["path"].replace(path, "", 1).lstrip(".")
            if not name:
                return item
            group.add(name.split("."), item)
        if fault is not None:
            group.add(["..."], Fault(fault))
        return group

    def _item(
        self, member: Json, place: Place, lengths: list[int | str], scope: ChainMap[str, Field]
    ) -> Item:
        if not lengths:
            if "members" in member:
                return self._group(member["region"], place, scope, member["path"])
            return read_leaf(self._report, member, place)
        length = self.evaluate(lengths[0])
        if length < 0:
            raise Unreadable(f"its length is {length}")
        stride = self._array_size(member, lengths[1:], place)
        if member.get("scalar") == "char" and len(lengths) == 1 and stride == 1:
            return Text(place, length, "char")

        def element(index: int) -> Item:
            return attempt(lambda: self._item(member, place + index * stride, lengths[1:], scope))

        return Array(length, element)


class Pointer(Scalar):
    def step(self, name: str) -> Item:
        pointee = self.report.pointee(element_type(self.about))
        if pointee not in self.report.types:
            return super().step(name)
        address = self.decoded()
        if address == 0:
            raise Unreadable(f"the pointer before '{name}' is null")
        return read_object(self.report, pointee, Place(address)).step(name)


def new_scalar(report: Report, about: Json, read: Callable[[], int], place: Place | None) -> Item:
    return (Pointer if is_pointer(about) else Scalar)(report, about, read, place)


def read_leaf(report: Report, member: Json, place: Place) -> Item:
    name = element_type(member)
    if "scalar" in member:
        is_plain = "width" not in member and member.get("endian", report.endian) == report.endian
        return new_scalar(
            report, member, lambda: read_integer(report, member, place), place if is_plain else None
        )
    if name in report.types:
        return read_object(report, name, place)
    return Text(place, int(re.findall(r"\d+", name)[0]), "u8")


def read_word(report: Report, about: Json, place: Place) -> Item:
    bits = read_integer(report, about["members"][0], place)
    is_nan_boxed = about["members"][0]["type"] == "union nanbox"
    for arm in about["word"]:
        if is_nan_boxed and arm.get("scalar") == "f64":
            is_active = bits < _FIRST_BOXED_VALUE
        else:
            is_active = bits & arm["mask"] == arm["tag"]
        if not is_active:
            continue
        if "scalar" not in arm and "reference" not in arm:
            return Label(arm["name"])
        payload: int = (bits & ~arm["mask"]) >> arm["shift"]
        if "scalar" in arm:
            payload = with_sign(arm, payload % (1 << arm["width"]), arm["width"])
        group = Group()
        group.add([arm["name"]], new_scalar(report, arm, lambda: payload, None))
        return group
    raise Unreadable(f"{bits:#x} is no arm of {about['name']}")


def find_subtype(report: Report, name: str, place: Place) -> tuple[str, Exception | None]:
    """As far as the tags lead, and why no further if one cannot be read."""
    while name in report.cases:
        owner = report.tag_owner(name)
        try:
            tag = Walk(report, owner, place).evaluate(report.types[owner]["tag"])
        except Unreadable as error:
            return name, error
        if tag not in report.cases[name]:
            break
        name = report.cases[name][tag]
    return name, None


def read_object(report: Report, declared: str, place: Place) -> Item:
    name, fault = find_subtype(report, declared, place)
    about = report.types[name]
    own_type = declared_type(about["c_name"]) if "ctype" in about else None
    if own_type is not None:
        return Declared(place, own_type)
    item = read_word(report, about, place) if "word" in about else Walk(report, name, place).tree()
    if isinstance(item, Group):
        item.origin = (place, about["c_name"])
        if fault is not None:
            item.add(["..."], Fault(fault))
    if name != declared:
        item.title = name
    return item
