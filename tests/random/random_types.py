"""Random named types and families of them: a whole configuration from one seed."""

from dataclasses import replace
from random import Random

from model import (
    Arm,
    Array,
    Embedded,
    Formula,
    Function,
    Member,
    Node,
    Role,
    Struct,
    Type,
    Union,
    World,
    weight,
)
from random_leaves import plainly
from random_members import Members, Scope, can_embed, can_seal

MODULES = ("red", "green", "blue")
POLICIES = ("compact", "c", "packed")
_GREATEST_WEIGHT = 30


class Types(Members):
    def blank(self) -> Type:
        blank = Type(self.name("t"), self.random.choice(MODULES), self.world.policy)
        blank.is_global = self.chance(0.05)
        if self.chance(0.12):
            blank.policy = self.random.choice(POLICIES)
            blank.has_own_policy = True
        if self.chance(0.08):
            blank.alignment = self.random.choice([2, 4, 8, 16, 32])
        if self.chance(0.12):
            blank.endian = self.random.choice(["big", "little"])
        return blank

    def scope(self, owner: Type) -> Scope:
        may_be_dynamic = not owner.is_abstract and self.chance(0.5)
        return Scope(owner, self.random.randint(1, 3), may_be_dynamic, self.chance(0.5))

    def add_traced(self, struct: Struct) -> None:
        traced = Member(self.name("m"), Array(self.reference(), [Formula("3", (), lambda _: 3)]))
        if self.chance(0.6):
            nodes: list[Node] = [self.reference(), self.scalar(), self.reference(), self.scalar()]
            arms = [Arm(Member(self.name("m"), node), (at,)) for at, node in enumerate(nodes)]
            chooser = self.selector(Role.TRACED_ARM)
            struct.members.append(chooser)
            traced.node = Union("traced", arms, plainly(chooser, chooser.name))
        traced.tracer = self.name("trace")
        struct.members.append(traced)

    def add_open_end(self, scope: Scope) -> None:
        members = scope.owner.body.members
        ends = [each for each in self.world.types if each.is_open_ended and can_seal(each, scope)]
        ends = [each for each in ends if can_embed(each, scope)]
        if ends and self.chance(0.4):
            members.append(Member(self.name("m"), Embedded(self.random.choice(ends), False)))
            return
        name = self.name("derive")
        length = Function(f"derived {name}", name, (0, 1, 2, 3), is_derived=True)
        inner = replace(scope, depth=1, may_be_dynamic=False, in_array=True)
        members.append(Member(self.name("m"), Array(self.node(inner, is_element=True), [length])))

    def user_of(self, lent: Member, scope: Scope) -> Member:
        """A member of a subtype that gives a member of its base a role."""
        formula = plainly(lent, lent.name)
        if lent.role == Role.TAG:
            return Member(self.name("m"), self.chosen_union("tagged", formula, scope))
        if lent.role == Role.COUNT:
            return Member(self.name("m"), Array(self.reference(), [self.constant()], formula))
        return Member(self.name("m"), Array(self.scalar(), [formula]))

    def fill(self, owner: Type, greatest_size: int) -> Type:
        """Gives it members, and tries again while they are too many."""
        while True:
            scope = self.scope(owner)
            owner.body = Struct()
            self.struct(scope, owner.body, self.random.randint(1, greatest_size))
            if owner.base and not owner.is_abstract:
                lent = [member for member in owner.layers[0].body.members if member.is_lent]
                owner.body.members += [self.user_of(each, replace(scope, depth=1)) for each in lent]
            if scope.may_refer and self.chance(0.2):
                self.add_traced(owner.body)
            if scope.may_be_dynamic and self.chance(0.2):
                self.add_open_end(scope)
            if not owner.base and not owner.is_abstract:
                self.pin_some(owner.body, scope)
            if weight(owner.body) <= _GREATEST_WEIGHT * greatest_size // 6:
                return owner

    def single(self) -> Type:
        owner = self.blank()
        owner.is_single = True
        scope = replace(self.scope(owner), depth=2)
        node: Node = self.array(scope) if self.chance(0.7) else self.union(scope)
        owner.body.members.append(Member("", self.opaque() if self.chance(0.15) else node))
        return owner if weight(owner.body) <= _GREATEST_WEIGHT else self.single()

    def abstract(self, base: Type | None, is_tagged: bool) -> Type:
        owner = self.blank()
        owner.is_abstract = True
        owner.base = base
        members = self.fill(owner, 2).body.members
        if is_tagged and not base and self.chance(0.2):
            name = self.name("classify")
            owner.tag = Function(f"derived {name}", name, (0, 1, 2, 3), is_derived=True)
        elif is_tagged:
            owner.tag = self.selector(Role.BASE_TAG, may_be_enum=True)
            members.insert(self.random.randint(0, len(members)), owner.tag)
        if not base and self.chance(0.4):
            lent = self.selector(self.random.choice([Role.SHAPE, Role.TAG, Role.COUNT]))
            lent.is_lent = True
            members.append(lent)
        self.world.types.append(owner)
        return owner

    def add_subtypes(self, base: Type, cases: list[int] | None) -> None:
        """`cases` are the values of the nearest tag that no subtype has yet."""
        for _ in range(2):
            if cases == []:
                return
            if not base.base and self.chance(0.25):
                middle = self.abstract(base, is_tagged=cases is not None and self.chance(0.5))
                if middle.tag and cases:
                    middle.case = cases.pop()
                self.add_subtypes(middle, self.cases_of(middle) if middle.tag else cases)
                continue
            subtype = self.blank()
            subtype.base = base
            subtype.case = cases.pop() if cases else None
            self.world.types.append(self.fill(subtype, 3))

    def cases_of(self, base: Type) -> list[int] | None:
        return self.random.sample(base.tag.values, len(base.tag.values)) if base.tag else None

    def add_some(self) -> None:
        if self.chance(0.14):
            base = self.abstract(None, is_tagged=self.chance(0.7))
            self.add_subtypes(base, self.cases_of(base))
        elif self.chance(0.12):
            self.world.types.append(self.single())
        else:
            self.world.types.append(self.fill(self.blank(), self.random.choice([3, 6, 6])))


def populate(world: World, random: Random, count: int) -> World:
    """Adds at least `count` types."""
    types = Types(random, world)
    while len(world.types) < count:
        types.add_some()
    return world
