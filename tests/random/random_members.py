"""Random members, nested in every way that the language allows."""

from dataclasses import dataclass, replace

from model import (
    Arm,
    Array,
    Embedded,
    Formula,
    Function,
    Member,
    Node,
    Opaque,
    Role,
    Scalar,
    Struct,
    Type,
    Union,
    holds_references,
    is_dynamic,
    selectors_in,
    weight,
)
from random_leaves import LENGTHS, LIVE_COUNTS, Leaves, plainly


@dataclass(frozen=True)
class Scope:
    """What the language allows at one place in a type."""

    owner: Type
    depth: int
    may_be_dynamic: bool
    may_refer: bool
    # The structs around that may hold a tag or a count, and those that may hold a shape member.
    homes: tuple[Struct, ...] = ()
    shape_homes: tuple[Struct, ...] = ()
    tags_around: tuple[Member, ...] = ()
    in_array: bool = False
    in_union: bool = False

    def homes_for(self, role: Role) -> tuple[Struct, ...]:
        return self.shape_homes if role == Role.SHAPE else self.homes

    @property
    def is_outermost(self) -> bool:
        return not self.in_array and not self.in_union


def can_inline(inner: Type, scope: Scope) -> bool:
    is_pinned = any(member.pin is not None for member in inner.members())
    is_special = inner.base or inner.is_single or inner.has_own_policy or inner.has_tracer
    parts = [node.type for node in inner.nodes() if isinstance(node, Embedded)]
    must_stay_aligned = scope.owner.policy == "packed" and any(part.is_dynamic for part in parts)
    return not (is_pinned or is_special or inner.is_open_ended or must_stay_aligned)


def can_seal(inner: Type, scope: Scope) -> bool:
    return not inner.is_dynamic or scope.owner.policy != "packed" or inner.is_byte_aligned


def can_embed(inner: Type, scope: Scope) -> bool:
    has_base_tag = any(member.role == Role.BASE_TAG for member in inner.members())
    return not (
        inner.is_abstract
        # The harness can answer for the derived tag of only one object at a time.
        or isinstance(inner.layers[0].tag, Function)
        or weight(Embedded(inner, False)) > 14
        or (inner.is_dynamic and not (scope.may_be_dynamic and scope.is_outermost))
        or (inner.holds_references and not scope.may_refer)
        or (has_base_tag and scope.in_union)
    )


class Members(Leaves):
    def selectors_in_reach(self, role: Role, scope: Scope, may_be_enum: bool) -> list[Formula]:
        return [
            plainly(member, path)
            for home in scope.homes_for(role)
            for member, path in selectors_in(home)
            if member.role == role and member not in scope.tags_around
            if may_be_enum or not (isinstance(member.node, Scalar) and member.node.enumerators)
        ]

    def selector_for(self, role: Role, scope: Scope, may_be_enum: bool = False) -> Formula:
        """Names a member with that role: one in reach, or a new one in some struct around."""
        homes = scope.homes_for(role)
        known = self.selectors_in_reach(role, scope, may_be_enum)
        if known and self.chance(0.5):
            return self.random.choice(known)
        member = self.selector(role, may_be_enum)
        self.decorate(member, scope)
        members = (homes[-1] if self.chance(0.6) else self.random.choice(homes)).members
        members.insert(self.random.randint(0, len(members)), member)
        return plainly(member, member.name)

    def function(self, is_length: bool) -> Function:
        name = self.name("ask")
        values = tuple(range(4 if is_length else self.random.randint(2, 3)))
        if self.chance(0.4):
            return Function(f"<{name} : u8>", name, values, too_large=256)
        return Function(name if is_length and self.chance(0.3) else f"<{name}>", name, values)

    def length(self, scope: Scope) -> Formula | Function:
        if not scope.may_be_dynamic or self.chance(0.3):
            return self.constant()
        if not scope.shape_homes or self.chance(0.2):
            return self.function(is_length=True)
        return self.formula(LENGTHS, lambda: self.selector_for(Role.SHAPE, scope))

    def count(self, scope: Scope) -> Formula:
        shapes = self.selectors_in_reach(Role.SHAPE, scope, may_be_enum=False)
        if shapes and self.chance(0.3):
            return self.random.choice(shapes)
        return self.selector_for(Role.COUNT, scope)

    def array(self, scope: Scope) -> Array:
        element = self.node(replace(scope, depth=scope.depth - 1, in_array=True), is_element=True)
        array = Array(element, [self.length(scope) for _ in range(1 + self.chance(0.2))])
        if isinstance(element, Struct):
            self.pin_some(element, scope)
        if holds_references(element) and scope.homes and self.chance(0.6):
            array.live = self.formula(LIVE_COUNTS, lambda: self.count(scope))
        return array

    def struct(self, scope: Scope, struct: Struct, size: int) -> Struct:
        shape_homes = scope.shape_homes + ((struct,) if scope.is_outermost else ())
        inner = replace(scope, homes=(*scope.homes, struct), shape_homes=shape_homes)
        for _ in range(size):
            if self.chance(0.15):
                for _ in range(self.random.randint(1, 3)):
                    struct.members += [self.padding()] if self.chance(0.2) else []
                    struct.members.append(self.decorate(self.bit_field(), inner))
            else:
                # This may add selectors to the struct first.
                member = self.member(inner)
                struct.members.append(member)
        return struct

    def untagged_union(self, scope: Scope) -> Union:
        inner = Scope(scope.owner, scope.depth - 1, False, False, in_union=True)
        count = self.random.randint(1, 3)
        return Union("untagged", [Arm(self.arm(inner), (index,)) for index in range(count)])

    def chosen_union(self, kind: str, selector: Formula | Function, scope: Scope) -> Union:
        inner = replace(scope, depth=scope.depth - 1, in_union=True)
        names: dict[int, str] = {}
        if isinstance(selector, Function):
            values = list(selector.values)
        else:
            tag = selector.members[0]
            assert isinstance(tag.node, Scalar)
            values = list(tag.values)
            names = {value: name for name, value in tag.node.enumerators}
            if kind == "tagged":
                inner = replace(inner, may_be_dynamic=False, tags_around=(*scope.tags_around, tag))
        if values == list(range(len(values))) and self.chance(0.4):
            return Union(kind, [Arm(self.arm(inner), (value,)) for value in values], selector)
        self.random.shuffle(values)
        arms: list[Arm] = []
        while values:
            count = self.random.randint(1, 2)
            labels = tuple(values[:count])
            del values[:count]
            member = None if arms and self.chance(0.15) else self.arm(inner)
            if arms and not values and self.chance(0.4):
                arms.append(Arm(member, (), True, "default: "))
            else:
                listed = ", ".join(names.get(label, str(label)) for label in labels)
                arms.append(Arm(member, labels, False, f"case {listed}: "))
        self.random.shuffle(arms)
        return Union(kind, arms, selector)

    def union(self, scope: Scope) -> Union:
        if scope.may_be_dynamic and self.chance(0.45):
            if not scope.shape_homes or self.chance(0.3):
                return self.chosen_union("dynamic", self.function(is_length=False), scope)
            return self.chosen_union("dynamic", self.selector_for(Role.SHAPE, scope, True), scope)
        if scope.homes and self.chance(0.7):
            return self.chosen_union("tagged", self.selector_for(Role.TAG, scope, True), scope)
        return self.untagged_union(scope)

    def embedded(self, scope: Scope, is_element: bool) -> Embedded | None:
        types = [each for each in self.world.types[-15:] if not each.is_open_ended]
        types = [each for each in types if can_embed(each, scope)]
        if not types:
            return None
        inner = self.random.choice(types)
        if not is_element and can_inline(inner, scope) and self.chance(0.5):
            return Embedded(inner, True)
        return Embedded(inner, False) if can_seal(inner, scope) else None

    def node(self, scope: Scope, is_element: bool = False) -> Node:
        if scope.depth > 0 and self.chance(0.5):
            kind = self.random.choice(["struct", "union", "union"] + ["array"] * 3)
            if kind == "union":
                return self.union(scope)
            if kind == "array" and not is_element:
                return self.array(scope)
            inner = replace(scope, depth=scope.depth - 1)
            return self.struct(inner, Struct(), self.random.randint(1, 3))
        if self.chance(0.25) and (embedded := self.embedded(scope, is_element)):
            return embedded
        if scope.may_refer and self.chance(0.5):
            return self.random.choice(self.world.words) if self.chance(0.3) else self.reference()
        return self.opaque() if self.chance(0.15) else self.scalar()

    def arm(self, scope: Scope) -> Member:
        return self.decorate(self.bit_field(), scope) if self.chance(0.12) else self.member(scope)

    def member(self, scope: Scope) -> Member:
        member = Member(self.name("m"), self.node(scope))
        node = member.node
        is_static_union = isinstance(node, Union) and node.kind != "dynamic"
        if (isinstance(node, Struct) or is_static_union) and self.chance(0.3):
            member.name = ""
            return member
        return self.decorate(member, scope)

    def decorate(self, member: Member, scope: Scope) -> Member:
        node = member.node
        is_sealed = isinstance(node, Embedded) and not node.is_inline
        is_piece = is_sealed or not isinstance(node, Struct | Embedded)
        if self.chance(0.06) and member.width is None:
            member.alignment = self.random.choice([2, 4, 8, 16, 32])
        element = node.element if isinstance(node, Array) else node
        takes_order = isinstance(element, Scalar | Struct | Union) and not holds_references(node)
        if self.chance(0.08) and takes_order:
            member.endian = self.random.choice(["big", "little"])
        if self.chance(0.07):
            member.hints.append("@hot")
        if self.chance(0.03):
            member.c_name = self.name("renamed")
        if is_piece and is_dynamic(node) and scope.is_outermost and self.chance(0.25):
            member.hints.append("@stored_offset")
        return member

    def pin_some(self, struct: Struct, scope: Scope) -> None:
        """Only `compact` can place later members before a pinned one."""
        if not self.chance(0.15):
            return
        is_free = scope.owner.policy == "compact"
        member = self.random.choice(struct.members) if is_free else struct.members[0]
        if isinstance(member.node, Scalar | Opaque) and member.width is None:
            node = member.node
            natural = node.alignment if isinstance(node, Opaque) else node.bits // 8
            member.pin = max(natural, member.alignment) * self.random.randint(0, 3)
