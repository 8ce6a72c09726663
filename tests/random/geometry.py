"""C that checks where an object's members lie: against the rules, the report and its struct."""

import math
import re
from typing import Any

from access import Access, exposed_dimensions
from instance import GUARDED_ROLES, Cell, Instance
from model import Embedded, Node, Opaque, Union, is_dynamic

Report = dict[str, Any]


def has_address(node: Node) -> bool:
    # The macro of such an array gives an element, and a hidden length may lie before the first.
    return not isinstance(node, Union) and not (exposed_dimensions(node) and is_dynamic(node))


def outermost(instance: Instance) -> list[Cell]:
    """The active cells that the type's own layout places."""
    cells = [cell for cell in instance.cells if cell.place.is_active and not cell.place.is_sealed]
    return [cell for cell in cells if has_address(cell.node)]


def alignment_of(cell: Cell, access: Access) -> str:
    node = cell.node
    holds_references = isinstance(node, Embedded) and node.type.holds_references
    if cell.place.is_packed and not (cell.is_slot or holds_references):
        return "1"
    if isinstance(node, Embedded):
        return f"{node.type.c_name}_ALIGNOF"
    return str(node.alignment) if isinstance(node, Opaque) else f"_Alignof({access.c_type(cell)})"


def check_places(access: Access) -> list[str]:
    """Each member is inside, aligned, at its pin, and alone."""
    ref = access.instance.ref
    lines = [f"start_claims({ref}, size, {access.instance.type.c_name}_ALIGNOF);"]
    for cell in outermost(access.instance):
        member, place = cell.member, cell.place
        if member.width:
            continue
        address = access.address(cell)
        alignment = alignment_of(cell, access)
        if member.alignment > 1 and member.node is cell.node:
            alignment = f"GREATER({alignment}, {member.alignment})"
        lines.append(f"CHECK(claim({address}, {access.size(cell)}, {alignment}));")
        if member.pin is not None:
            origin = place.element.call("", ref) if place.element else f"(char *){ref}"
            lines.append(f"CHECK({address} == {origin} + {member.pin});")
        if member.role in GUARDED_ROLES or cell.is_slot or place.is_traced:
            lines.append(forbid(place.name("at")))
        if cell.is_fixed:
            lines.append(forbid(place.name("set")))
    return lines


def forbid(accessor: str) -> str:
    return f"#ifdef {accessor}\n#error {accessor} must not exist\n#endif"


def check_shape(access: Access) -> list[str]:
    instance = access.instance
    answers = {}
    for place, lengths in instance.arrays:
        for dimension, length in enumerate(lengths, place.rank):
            answers[place.name(f"lengthof{dimension or ''}")] = place, length
    answers |= {place.name("armof"): (place, arm) for place, arm in instance.chosen_arms}
    return [
        access.reach(place, f"CHECK({name}({{}}) == {answer});".format)
        for name, (place, answer) in answers.items()
        if place.is_active
    ]


def dynamic_size(instance: Instance, report: Report) -> int | None:
    """The size by the manual's rule, if all dynamic members are arrays of static elements."""
    tail = [member for member in report["members"] if None in (member["size"], member["offset"])]
    has_union = any(
        isinstance(node, Union) and node.kind == "dynamic" for node in instance.type.nodes()
    )
    if not tail or has_union or not all(member.get("stride") for member in tail):
        return None
    arrays = [(place, lengths) for place, lengths in instance.arrays if not place.is_sealed]
    lengths = {".".join(place.dotted): each for place, each in arrays}
    end: int = tail[0]["offset"]
    for member in tail:
        end += -end % member["align"] + math.prod(lengths[member["path"]]) * member["stride"]
    return max(end, 1)


def check_report(access: Access, report: Report) -> list[str]:
    instance = access.instance
    tests = [f"{instance.type.c_name}_ALIGNOF == {report['align']}"]
    size = dynamic_size(instance, report) if report["dynamic"] else report["size"]
    tests += [f"size == {size}"] if size else []
    members = {member["path"]: member for member in report["members"]}
    for cell in outermost(instance):
        if cell.place.indices or cell.place.in_dynamic_arm or not cell.place.path:
            continue
        member = members[".".join(cell.place.dotted)]
        start = f"(char *){instance.ref} + {member['offset']}"
        if cell.member.width and cell.state.value is not None:
            order = "BIG_ORDER" if member["bit_order"] == "msb" else "LITTLE_ORDER"
            bits = f"load_bits({start}, {member['bit']}, {member['width']}, {order})"
            tests.append(f"{bits} == {cell.state.value % (1 << cell.member.width)}ULL")
        elif not cell.member.width and member["offset"] is not None:
            offset = f"{cell.place.name('OFFSETOF')} == {member['offset']}"
            tests.append(f"{access.address(cell)} == {start} && {offset}")
    return [f"CHECK({test});" for test in tests]


def check_struct_members(access: Access, struct_text: str) -> list[str]:
    """A member that the generated struct names lies where its accessors find it."""
    instance = access.instance
    names = re.findall(r"(\w+)(?:\[\d+\])*;", struct_text)
    lines = []
    for cell in outermost(instance):
        name = "_".join(cell.place.path)
        is_first = not any(cell.place.indices) and cell.place.rank == len(cell.place.indices)
        if name in names and is_first:
            offset = f"offsetof({instance.type.c_name}_t, {name})"
            lines.append(f"CHECK({access.address(cell)} == (char *){instance.ref} + {offset});")
    return lines
