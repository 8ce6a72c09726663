"""C statements that read, write and locate one cell, by a random one of the ways there are."""

from collections.abc import Callable
from functools import partial
from random import Random

from instance import GUARDED_ROLES, Cell, Instance, Place
from model import Array, Embedded, Node, Opaque, Reference, Role, Scalar, Word, World
from values import literal, raw_bits, word_literal, word_test

ORDERS = {None: "HOST_ORDER", "big": "BIG_ORDER", "little": "LITTLE_ORDER"}


def exposed_dimensions(node: Node) -> int:
    """Paths go on into an array type that holds references, so its elements take its name."""
    if isinstance(node, Embedded) and node.type.is_single and node.type.holds_references:
        array = node.type.body.members[0].node
        if isinstance(array, Array):
            return len(array.lengths) + exposed_dimensions(array.element)
    return 0


class Access:
    def __init__(self, world: World, random: Random, instance: Instance) -> None:
        self.world = world
        self.random = random
        self.instance = instance

    def reach(self, place: Place, statement: Callable[[str], str], writes: bool = False) -> str:
        """The statement, given a pointer to the type that has the place's accessors.

        A sealed type is reached through `at_`, or is copied out and, if written, back in.
        """
        if not place.outer:
            return statement(self.instance.ref)
        holder: Cell = place.outer
        inner = f"in_{place.type.name}"
        c_type = f"{place.type.c_name}_t"

        def enter(ref: str) -> str:
            if holder.has_pointer and (place.type.is_dynamic or self.random.random() < 0.6):
                pointer = f"{c_type} *{inner} = {holder.place.call('at', ref)};"
                return f"{{ {pointer} {statement(inner)} }}"
            back = f" {holder.place.call('set', ref, inner)};" if writes else ""
            copy = f"{c_type} {inner} = {holder.place.call('get', ref)};"
            return f"{{ {copy} {statement('&' + inner)}{back} }}"

        return self.reach(holder.place, enter, writes)

    def call(self, cell: Cell, verb: str, ref: str, *values: str) -> str:
        """An inherited member is reached through its base too."""
        place = cell.place
        base = place.layer
        if base and base is not place.type and not cell.member.is_lent:
            if self.random.random() < 0.4:
                upcast = f"{place.type.c_name}_as_{base.name}({ref})"
                return place.call(verb, upcast, *values, owner=base)
        return place.call(verb, ref, *values)

    def address(self, cell: Cell) -> str:
        assert not cell.place.outer
        return cell.place.call("", self.instance.ref, *["0"] * exposed_dimensions(cell.node))

    def size(self, cell: Cell) -> str:
        node = cell.node
        if isinstance(node, Embedded) and node.type.is_dynamic:
            return f"{node.type.c_name}_sizeof((void *){self.address(cell)})"
        if isinstance(node, Opaque):
            return str(node.size)
        return str(node.bits // 8) if isinstance(node, Scalar) else f"sizeof({self.c_type(cell)})"

    def c_type(self, cell: Cell) -> str:
        node = cell.node
        if isinstance(node, Embedded):
            return f"{node.type.c_name}_t"
        if isinstance(node, Word):
            return f"{node.c_name}_t"
        return node.c_type if isinstance(node, Scalar) else self.world.storage.c_type

    def _way(self, cell: Cell, writes: bool) -> str:
        is_raw = isinstance(cell.node, Scalar) and not cell.member.width
        if writes and (cell.member.role in GUARDED_ROLES or cell.place.is_traced):
            is_raw = False
        return self.random.choice(["typed"] * 3 + ["at"] * cell.has_pointer + ["raw"] * is_raw)

    def _store(self, cell: Cell, value: int, ref: str) -> str:
        node = cell.node
        if isinstance(node, Opaque):
            return f"fill_pattern({self.call(cell, '', ref)}, {node.size}, {value});"
        if isinstance(node, Word):
            return f"{self.call(cell, 'set', ref, word_literal(node, value))};"
        assert isinstance(node, Scalar | Reference)
        way = self._way(cell, writes=True)
        if way == "raw" and isinstance(node, Scalar):
            bits = f"{node.bits // 8}, {ORDERS[cell.place.endian]}, {raw_bits(node, value)}ULL"
            return f"store_bytes({self.call(cell, '', ref)}, {bits});"
        if way == "at":
            return f"*{self.call(cell, 'at', ref)} = {literal(node, value)};"
        verb = "select" if cell.member.role == Role.TAG else "set"
        return f"{self.call(cell, verb, ref, literal(node, value))};"

    def _load_bytes(self, cell: Cell, ref: str) -> str:
        order = ORDERS[cell.place.endian]
        return f"load_bytes({self.call(cell, '', ref)}, {self.size(cell)}, {order})"

    def _test(self, cell: Cell, value: int, ref: str) -> str:
        node = cell.node
        if isinstance(node, Opaque):
            return f"CHECK(has_pattern({self.call(cell, '', ref)}, {node.size}, {value}));"
        if isinstance(node, Word):
            word = f"{node.c_name}_t word = {self.call(cell, 'get', ref)};"
            return f"{{ {word} CHECK({word_test(node, 'word', value)}); }}"
        assert isinstance(node, Scalar | Reference)
        way = self._way(cell, writes=False)
        if way == "raw" and isinstance(node, Scalar):
            return f"CHECK({self._load_bytes(cell, ref)} == {raw_bits(node, value)}ULL);"
        read = f"*{self.call(cell, 'at', ref)}" if way == "at" else self.call(cell, "get", ref)
        return f"CHECK({read} == {literal(node, value)});"

    def write(self, cell: Cell, value: int) -> str:
        return self.reach(cell.place, partial(self._store, cell, value), writes=True)

    def check(self, cell: Cell) -> str:
        if cell.state.value is not None:
            return self.reach(cell.place, partial(self._test, cell, cell.state.value))
        if not isinstance(cell.node, Scalar) or cell.node.kind != "unsigned" or cell.member.width:
            return ""

        # Another arm's bytes, which a compiler must not think to be out of this getter's reach.
        def pun(ref: str) -> str:
            seen = f"uint64_t seen = {self.call(cell, 'get', ref)};"
            return f"{{ {seen} CHECK(seen == {self._load_bytes(cell, ref)}); }}"

        return self.reach(cell.place, pun)
