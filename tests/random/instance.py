"""One object of a type, at a random shape: every value in it, and how C code reaches each."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from model import (
    Arm,
    Array,
    Embedded,
    Formula,
    Function,
    Member,
    Node,
    Reference,
    Role,
    Scalar,
    Struct,
    Type,
    Union,
    Word,
    selectors_in,
    sizes_of,
)

# The members with these roles have no `at_`, and cannot be written as bytes.
GUARDED_ROLES = (Role.SHAPE, Role.BASE_TAG, Role.TAG, Role.COUNT)
# The elements that the @trace function of an array gives, in its order.
TRACED_INDICES = (2, 0)


@dataclass(eq=False)
class State:
    """What a member holds, or None after another arm has been written over it."""

    value: int | None = 0


@dataclass(frozen=True)
class Guard:
    state: State
    union: Union
    arm: Arm

    def holds(self) -> bool:
        return self.state.value is not None and self.union.arm_for(self.state.value) is self.arm


@dataclass(frozen=True)
class Place:
    # Whose accessors reach it, and the sealed member that holds that type, if there is one.
    type: Type
    outer: Cell | None = None
    # The base, or else the type itself, that declares the outermost member on the path.
    layer: Type | None = None
    path: tuple[str, ...] = ()
    dotted: tuple[str, ...] = ()
    indices: tuple[int, ...] = ()
    # How many of the indices come after the last name.
    rank: int = 0
    # Its name in the equivalent C struct.
    designator: str = ""
    guards: tuple[Guard, ...] = ()
    liveness: tuple[Callable[[], bool], ...] = ()
    endian: str | None = None
    is_packed: bool = False
    is_traced: bool = False
    in_dynamic_arm: bool = False
    # The array element around it, and whether it lies in a sealed type at all.
    element: Place | None = None
    is_sealed: bool = False

    def name(self, verb: str = "", owner: Type | None = None) -> str:
        return "_".join(filter(None, [(owner or self.type).c_name, verb, *self.path]))

    def call(self, verb: str, ref: str, *values: str, owner: Type | None = None) -> str:
        return f"{self.name(verb, owner)}({', '.join([ref, *map(str, self.indices), *values])})"

    @property
    def is_active(self) -> bool:
        return all(guard.holds() for guard in self.guards)

    @property
    def is_live(self) -> bool:
        return self.is_active and all(test() for test in self.liveness)


@dataclass(eq=False)
class Cell:
    """A leaf, a sealed member as a whole, or an untagged union, whose value is its arm."""

    node: Node
    member: Member
    place: Place
    state: State
    # For a sealed member: the cells in it.
    contents: list[Cell] = field(default_factory=list)

    @property
    def is_fixed(self) -> bool:
        return self.member.role in (Role.SHAPE, Role.BASE_TAG)

    @property
    def is_leaf(self) -> bool:
        return not isinstance(self.node, Embedded | Union)

    @property
    def has_pointer(self) -> bool:
        """That the manual promises an `at_` on every target."""
        if self.place.is_traced or self.member.width:
            return False
        if isinstance(self.node, Embedded):
            inner = self.node.type
            is_aligned = not self.place.is_packed or inner.is_byte_aligned
            return is_aligned and not inner.holds_references
        if not isinstance(self.node, Scalar) or self.member.role in GUARDED_ROLES:
            return False
        return not self.place.endian and (not self.place.is_packed or self.node.bits == 8)

    @property
    def is_slot(self) -> bool:
        return isinstance(self.node, Reference | Word)


States = dict[Member, State]


def value_of(formula: Formula, states: States) -> int:
    return formula.compute([states[member].value or 0 for member in formula.members])


def is_within(count: Formula, states: States, index: int) -> bool:
    return index < value_of(count, states)


class Instance:
    def __init__(self, named: Type, ref: str, random: Random, answers: dict[str, int]) -> None:
        self.type = named
        self.ref = ref
        self.random = random
        # What each C function says. The objects of one test share it.
        self.answers = answers
        self.cells: list[Cell] = []
        self.arguments: list[tuple[Member | Function, State]] = []
        self.arrays: list[tuple[Place, list[int]]] = []
        self.chosen_arms: list[tuple[Place, int]] = []
        # Arguments that a dynamic union or a length reads, whatever the other arguments are.
        self.choosers: list[tuple[Union, State]] = []
        self.counts: list[tuple[Formula, State]] = []
        self._add_type(named, Place(named))

    def _add_type(self, named: Type, place: Place) -> None:
        states: States = {}
        for layer in named.layers:
            inner = replace(
                place,
                layer=place.layer or layer,
                designator=place.designator + ".base" * named.layers[::-1].index(layer),
                endian=layer.endian,
                is_packed=layer.policy == "packed",
            )
            states = self._add_struct(layer.body, inner, states)
            if isinstance(layer.tag, Member):
                states[layer.tag].value = named.case_under(layer)

    def _add_struct(self, struct: Struct, place: Place, around: States) -> States:
        states = dict(around)
        for member, _ in selectors_in(struct):
            if member not in states:
                value = self.random.choice(member.values) if member.role == Role.SHAPE else 0
                states[member] = State(value)
        for member in struct.members:
            self._add_member(member, place, states)
        return states

    def _add_member(self, member: Member, place: Place, states: States) -> None:
        if member.width is not None and not member.name:
            return
        if member.name:
            place = replace(
                place,
                path=(*place.path, member.c_name or member.name),
                rank=0,
                dotted=(*place.dotted, member.name),
                designator=f"{place.designator}.{member.name}",
            )
        place = replace(
            place,
            endian=member.endian or place.endian,
            is_traced=place.is_traced or bool(member.tracer),
        )
        if member.role == Role.SHAPE:
            self.arguments.append((member, states[member]))
        self._add_node(member.node, member, place, states)

    def _add_node(self, node: Node, member: Member, place: Place, states: States) -> None:
        if isinstance(node, Struct):
            self._add_struct(node, place, states)
        elif isinstance(node, Union):
            self._add_union(node, member, place, states)
        elif isinstance(node, Array):
            self._add_array(node, member, place, states)
        elif isinstance(node, Embedded) and node.is_inline:
            inner = replace(place, endian=node.type.endian or place.endian)
            self._add_struct(node.type.body, inner, {})
        else:
            cell = Cell(node, member, place, states.get(member, State()))
            self.cells.append(cell)
            if isinstance(node, Embedded):
                self._add_sealed(node.type, cell)

    def _add_sealed(self, named: Type, cell: Cell) -> None:
        place = replace(cell.place, is_sealed=True)
        if not named.holds_references:
            place = replace(place, type=named, outer=cell, layer=None, path=(), indices=(), rank=0)
        first = len(self.cells)
        self._add_type(named, place)
        cell.contents = self.cells[first:]

    def _evaluate(self, size: Formula | Function, states: States) -> int:
        if isinstance(size, Formula):
            return value_of(size, states)
        name = "derived" if size.is_derived else size.name
        answer = self.answers.setdefault(name, self.random.choice(size.values))
        if size.is_derived:
            self.arguments.append((size, State(answer)))
        return answer

    def _add_union(self, union: Union, member: Member, place: Place, states: States) -> None:
        if union.kind == "dynamic":
            value = self._evaluate(sizes_of(union)[0], states)
            if not isinstance(union.selector, Formula):
                self.chosen_arms.append((place, value))
            elif not place.in_dynamic_arm:
                self.choosers.append((union, states[union.selector.members[0]]))
            chosen = union.arm_for(value)
            if chosen and chosen.member:
                self._add_member(chosen.member, replace(place, in_dynamic_arm=True), states)
            return
        state = State()
        if isinstance(union.selector, Formula):
            state = states[union.selector.members[0]]
        else:
            self.cells.append(Cell(union, member, place, state))
        for arm in union.arms:
            if arm.member:
                guards = (*place.guards, Guard(state, union, arm))
                self._add_member(arm.member, replace(place, guards=guards), states)

    def _add_array(self, array: Array, member: Member, place: Place, states: States) -> None:
        lengths = [self._evaluate(length, states) for length in array.lengths]
        self.arrays.append((place, lengths))
        first = array.lengths[0]
        if isinstance(first, Formula) and len(first.members) == len(lengths) == 1:
            is_always_there = not place.in_dynamic_arm and not place.indices
            if is_always_there and isinstance(array.element, Scalar | Reference):
                self.counts.append((first, states[first.members[0]]))
        for indices in itertools.product(*map(range, lengths)):
            liveness = place.liveness
            if array.live:
                liveness += (partial(is_within, array.live, states, indices[0]),)
            elif member.tracer and indices[0] not in TRACED_INDICES:
                liveness += (lambda: False,)
            element = replace(
                place,
                indices=place.indices + indices,
                rank=place.rank + len(indices),
                designator=place.designator + "".join(f"[{index}]" for index in indices),
                liveness=liveness,
            )
            self._add_node(array.element, member, replace(element, element=element), states)
