"""The C declaration that a type of the `c` layout must match, by the compiler's own measure."""

from access import Access
from geometry import outermost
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
