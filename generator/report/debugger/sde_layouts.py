"""A JSON report, arranged for walking through objects."""

from __future__ import annotations

from typing import Any

Json = Any


def offset_of(part: Json) -> int | None:
    """A member's or a dynamic union's, from the start of its region, unless the shape decides."""
    offset: int | None = part.get("arm_offset", part["offset"])
    return offset


def element_type(member: Json) -> str:
    return str(member["type"].partition("[")[0])


class Region:
    """What is laid out by itself: a type, an array's element or a dynamic union's arm."""

    def __init__(self, about: Json) -> None:
        self.size: int = about.get("size", 0)
        self.align: int = about.get("align", 1)
        self.is_tight: bool = about.get("tight", False)
        self.fixed: list[Json] = []
        # Members and dynamic unions, by address.
        self.tail: list[Json] = []


class Layout:
    """One type. Its regions hang from `root`, from arrays and from the arms of dynamic unions."""

    def __init__(self, about: Json) -> None:
        self.about = about
        self.name: str = about["name"]
        self.unions: list[Json] = about.get("unions", [])
        self._dynamic_members: dict[str, Json] = {}
        self._tails: list[tuple[Region, list[Json]]] = []
        for union in self.unions:
            for arm in union["arms"] if union["dynamic"] else []:
                arm["region"] = self._new_region(arm)
        self.root = self._fill(self._new_region(about), about["members"])
        for region, parts in self._tails:
            region.tail = [
                self._dynamic_members[part] if isinstance(part, str) else self.unions[part]
                for part in parts
            ]

    def _new_region(self, about: Json) -> Region:
        region = Region(about)
        self._tails.append((region, about.get("tail", [])))
        return region

    def _fill(self, region: Region, members: list[Json]) -> Region:
        for member in members:
            if member["size"] is None:
                self._dynamic_members[member["path"]] = member
            else:
                self._innermost_region(member, region).fixed.append(member)
            if "lengths" in member:
                element = self._new_region(member.get("element", {"size": member["stride"]}))
                member["region"] = self._fill(element, member.get("members", []))
        return region

    def _innermost_region(self, member: Json, region: Region) -> Region:
        for arm in member.get("arms", []):
            union = self.unions[arm["union"]]
            if union["dynamic"]:
                region = union["arms"][arm["arm"]]["region"]
        return region


class Report:
    def __init__(self, report: Json) -> None:
        self.endian: Any = report["endian"]
        self.decode: str | None = report.get("references", {}).get("decode")
        self.types = {about["name"]: about for about in report["types"]}
        self.enums = {about["name"]: about for about in report["enums"]}
        self.by_c_name = {about["c_name"]: about for about in report["types"] + report["enums"]}
        self._layouts: dict[str, Layout] = {}
        # For each abstract type, the subtypes that the values of its tag stand for.
        self.cases: dict[str, dict[int, str]] = {}
        for about in report["types"]:
            base = about["base"] if "case" in about else None
            while base is not None:
                self.cases.setdefault(base, {})[about["case"]] = about["name"]
                base = None if "tag" in self.types[base] else self.types[base].get("base")

    def layout(self, name: str) -> Layout:
        if name not in self._layouts:
            self._layouts[name] = Layout(self.types[name])
        return self._layouts[name]

    def tag_owner(self, name: str) -> str:
        """The type itself or its nearest base, whichever first has a tag."""
        while "tag" not in self.types[name]:
            name = self.types[name]["base"]
        return name

    def enumerator(self, enum: str, value: int) -> str | None:
        names = (each["name"] for each in self.enums[enum]["values"] if each["value"] == value)
        return next(names, None)

    def pointee(self, pointer: str) -> str:
        """What a pointer type, or a name for one, points to."""
        while pointer in self.types:
            pointer = self.types[pointer]["members"][0]["type"]
        return pointer.partition("<")[2][:-1].replace("const ", "") or "void"
