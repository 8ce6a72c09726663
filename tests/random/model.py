"""The test's own description of types. It follows the manual, and shares nothing with sdec."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto


@dataclass(frozen=True)
class Target:
    name: str = "host"
    pointer_bits: int = 64
    greatest_alignment: int = 16
    has_f64: bool = True


@dataclass(frozen=True)
class Storage:
    """A `references` block. The functions that it names are in storage.h."""

    name: str
    settings: str = ""
    c_type: str = "void *"

    @property
    def has_barrier(self) -> bool:
        return "barrier" in self.settings


@dataclass(frozen=True)
class Scalar:
    spelling: str
    c_type: str
    bits: int
    kind: str  # unsigned, signed, bool, char, float or pointer
    enumerators: tuple[tuple[str, int], ...] = ()

    def limits(self, width: int | None = None) -> tuple[int, int]:
        bits = width or self.bits
        if self.kind == "signed":
            return -(1 << bits - 1), (1 << bits - 1) - 1
        # Whether a char's top bit is a sign depends on the target.
        bits = {"bool": 1, "char": min(bits, 7)}.get(self.kind, bits)
        return 0, (1 << bits) - 1


@dataclass(frozen=True)
class Opaque:
    spelling: str
    size: int
    alignment: int


@dataclass(frozen=True)
class Reference:
    spelling: str


@dataclass(eq=False)
class Word:
    """An arm whose type is None is `void`."""

    name: str
    packing: str
    arms: list[tuple[str, Scalar | Reference | None, int | None]]

    @property
    def c_name(self) -> str:
        return f"common_{self.name}"


@dataclass(eq=False)
class Embedded:
    type: Type
    is_inline: bool


class Role(Enum):
    DATA = auto()
    SHAPE = auto()
    TAG = auto()
    COUNT = auto()
    BASE_TAG = auto()
    # Tells a @trace function which arm of an untagged union is in use.
    TRACED_ARM = auto()


@dataclass(eq=False)
class Member:
    name: str
    node: Node
    width: int | None = None
    role: Role = Role.DATA
    # What the test may store, unless the role is DATA.
    values: tuple[int, ...] = ()
    # Declared in a base, and given its role by the subtypes.
    is_lent: bool = False
    alignment: int = 1
    pin: int | None = None
    endian: str | None = None
    c_name: str | None = None
    tracer: str | None = None
    hints: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Formula:
    text: str
    members: tuple[Member, ...]
    compute: Callable[[list[int]], int]
    is_one_member: bool = False


@dataclass(frozen=True)
class Function:
    """`<name>` or `derived name`."""

    text: str
    name: str
    values: tuple[int, ...]
    is_derived: bool = False
    # The least answer that its hidden member cannot hold, if that is known.
    too_large: int | None = None


@dataclass(eq=False)
class Struct:
    members: list[Member] = field(default_factory=list)


@dataclass(eq=False)
class Arm:
    member: Member | None
    labels: tuple[int, ...]
    is_default: bool = False
    prefix: str = ""


@dataclass(eq=False)
class Union:
    kind: str  # untagged, traced, tagged or dynamic
    arms: list[Arm]
    selector: Formula | Function | None = None

    def arm_for(self, value: object) -> Arm | None:
        labelled = [arm for arm in self.arms if value in arm.labels]
        return next(iter(labelled + [arm for arm in self.arms if arm.is_default]), None)


@dataclass(eq=False)
class Array:
    element: Node
    lengths: list[Formula | Function]
    live: Formula | None = None


Node = Scalar | Opaque | Reference | Word | Embedded | Struct | Union | Array


@dataclass(eq=False)
class Type:
    name: str
    module: str
    policy: str
    # A type that is one array, union or opaque has one member without a name.
    body: Struct = field(default_factory=Struct)
    is_single: bool = False
    has_own_policy: bool = False
    is_global: bool = False
    alignment: int = 1
    endian: str | None = None
    is_abstract: bool = False
    base: Type | None = None
    tag: Member | Function | None = None
    case: int | None = None

    @property
    def c_name(self) -> str:
        return f"{'global' if self.is_global else self.module}_{self.name}"

    @property
    def full_name(self) -> str:
        return f"{self.module}.{self.name}"

    @property
    def layers(self) -> list[Type]:
        """Its bases, the first one first, and then itself."""
        return [*(self.base.layers if self.base else []), self]

    def case_under(self, base: Type) -> int:
        below = self.layers[self.layers.index(base) + 1:]
        return next(layer.case for layer in below if layer.case is not None)

    def nodes(self) -> list[Node]:
        return [node for layer in self.layers for node in walk(layer.body)]

    def members(self) -> list[Member]:
        return [member for node in self.nodes() for member in members_of(node)]

    def functions(self) -> list[Function]:
        return [use for node in self.nodes() for use in sizes_of(node) if isinstance(use, Function)]

    @property
    def is_dynamic(self) -> bool:
        return any(is_dynamic(layer.body) for layer in self.layers)

    @property
    def is_open_ended(self) -> bool:
        return any(function.is_derived for function in self.functions())

    @property
    def holds_references(self) -> bool:
        return any(holds_references(layer.body) for layer in self.layers)

    @property
    def has_tracer(self) -> bool:
        return any(member.tracer for member in self.members())

    @property
    def is_byte_aligned(self) -> bool:
        """True only if that is so on every target."""
        is_packed = all(layer.policy == "packed" and layer.alignment == 1 for layer in self.layers)
        is_raised = any(member.alignment > 1 for member in self.members()) or any(
            isinstance(node, Embedded) and node.type.alignment > 1 for node in self.nodes()
        )
        return is_packed and not (is_raised or self.is_single or self.holds_references)


@dataclass
class World:
    """One configuration."""

    policy: str
    target: Target
    storage: Storage
    types: list[Type] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    # The enums, constants and aliases of the module `common`.
    declarations: list[str] = field(default_factory=list)


def members_of(node: Node) -> list[Member]:
    if isinstance(node, Struct):
        return node.members
    if isinstance(node, Union):
        return [arm.member for arm in node.arms if arm.member]
    return []


def walk(node: Node) -> Iterator[Node]:
    """The node and all within it, embedded types included."""
    yield node
    if isinstance(node, Array):
        yield from walk(node.element)
    elif isinstance(node, Embedded):
        yield from node.type.nodes()
    for member in members_of(node):
        yield from walk(member.node)


def sizes_of(node: Node) -> list[Formula | Function]:
    """What the node's own size depends on."""
    if isinstance(node, Union) and node.kind == "dynamic" and node.selector:
        return [node.selector]
    return node.lengths if isinstance(node, Array) else []


def is_dynamic(node: Node) -> bool:
    sizes = [size for inner in walk(node) for size in sizes_of(inner)]
    return any(isinstance(size, Function) or size.members for size in sizes)


def holds_references(node: Node) -> bool:
    return any(isinstance(inner, Reference | Word) for inner in walk(node))


def selectors_in(struct: Struct, prefix: str = "") -> Iterator[tuple[Member, str]]:
    """The members with a role that the struct's other members can name, with their paths."""
    for member in struct.members:
        if member.role != Role.DATA:
            yield member, prefix + member.name
        elif isinstance(member.node, Struct):
            yield from selectors_in(member.node, prefix + (member.name and f"{member.name}."))


def weight(node: Node) -> int:
    """About how many values an instance holds, and so what it costs to compile its test."""
    if isinstance(node, Array):
        return int(weight(node.element) * 2 ** len(node.lengths))
    if isinstance(node, Embedded):
        return sum(weight(layer.body) for layer in node.type.layers)
    weights = [weight(member.node) for member in members_of(node)]
    return max(weights, default=1) if isinstance(node, Union) else max(sum(weights), 1)
