"""C that checks where an object's members lie: against the rules, the report and a C struct."""

import math
from typing import Any

from access import Access
from instance import GUARDED_ROLES, Cell, Instance
from model import (
    Array,
    Embedded,
    Formula,
    Member,
    Node,
    Opaque,
    Reference,
    Scalar,
    Struct,
    Type,
    Union,
    Word,
    World,
)
from values import literal

Report = dict[str, Any]


def outermost(instance: Instance) -> list[Cell]:
    """The active cells that the type's own layout places."""
    cells = [cell for cell in instance.cells if cell.place.is_active and not cell.place.is_sealed]
    return [cell for cell in cells if not isinstance(cell.node, Union)]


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
    end: int = report["size"]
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


def has_c_equivalent(named: Type) -> bool:
    is_c = all(layer.policy == "c" for layer in named.layers)
    is_pinned = any(member.pin is not None for member in named.members())
    # Bit-fields of opposite orders share no byte, and C has only one order.
    inlined = [node.type for node in named.nodes() if isinstance(node, Embedded) and node.is_inline]
    has_bit_fields = any(member.width for member in named.members())
    orders = [member.endian for member in named.members()] + [each.endian for each in inlined]
    may_mix_orders = has_bit_fields and any(orders)
    return is_c and not (named.is_dynamic or named.is_single or is_pinned or may_mix_orders)


def c_specifier(node: Node, world: World) -> str:
    if isinstance(node, Struct):
        return f"struct {{ {c_members(node.members, world)} }}"
    if isinstance(node, Union):
        return f"union {{ {c_members([arm.member for arm in node.arms if arm.member], world)} }}"
    if isinstance(node, Array):
        return c_specifier(node.element, world)
    if isinstance(node, Opaque):
        return f"struct {{ _Alignas({node.alignment}) char bytes[{node.size}]; }}"
    if isinstance(node, Embedded):
        return c_struct(node.type, world) if node.is_inline else f"{node.type.c_name}_t"
    if isinstance(node, Word):
        return f"{node.c_name}_t"
    return world.storage.c_type if isinstance(node, Reference) else node.c_type


def c_members(members: list[Member], world: World) -> str:
    declarations = []
    for member in members:
        node, alignment = member.node, member.alignment
        text = f"{c_specifier(node, world)} {member.name}"
        if isinstance(node, Opaque):
            text = f"char {member.name}[{node.size}]"
            alignment = max(alignment, node.alignment)
        elif isinstance(node, Array):
            lengths = [each.compute([]) for each in node.lengths if isinstance(each, Formula)]
            text += "".join(f"[{length}]" for length in lengths)
        elif member.width is not None:
            text = f"{'unsigned ' * text.startswith('char')}{text} : {member.width}"
        declarations.append(text + f" ALIGNED({alignment})" * (alignment > 1) + ";")
    return " ".join(declarations)


def c_struct(named: Type, world: World) -> str:
    base = f"{c_struct(named.base, world)} base; " if named.base else ""
    aligned = f"ALIGNED({named.alignment}) " * (named.alignment > 1)
    return f"struct {aligned}{{ {base}{c_members(named.body.members, world)} }}"


def check_against_c(access: Access) -> list[str]:
    instance = access.instance
    if not has_c_equivalent(instance.type):
        return []
    ref = instance.ref
    lines = [
        f"typedef {c_struct(instance.type, access.world)} equivalent;",
        "CHECK(sizeof(equivalent) == size);",
        f"CHECK(_Alignof(equivalent) == {instance.type.c_name}_ALIGNOF);",
        "equivalent in_c;",
        f"memcpy(&in_c, {ref}, sizeof in_c);",
    ]
    for cell in outermost(instance):
        name, value = cell.place.designator[1:], cell.state.value
        if not cell.member.width:
            offset = f"offsetof(equivalent, {name})"
            lines.append(f"CHECK({access.address(cell)} == (char *){ref} + {offset});")
        elif isinstance(cell.node, Scalar) and value is not None and not cell.place.endian:
            lines.append(f"CHECK(({cell.node.c_type})in_c.{name} == {literal(cell.node, value)});")
    return lines
