"""Changes an object at random, in the model and in C, and checks that the two stay alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from access import Access, exposed_dimensions
from instance import Cell, Instance, State
from model import Embedded, Role, Union, Word, World
from values import TARGETS, random_value, retargeted, target_of


def live_slots(cells: list[Cell]) -> dict[Cell, int]:
    targets = {cell: target_of(cell.node, cell.state.value) for cell in cells if cell.is_slot}
    return {cell: to for cell, to in targets.items() if to is not None and cell.place.is_live}


class Operations:
    def __init__(self, world: World, random: Random, instance: Instance, lines: list[str]) -> None:
        self.world = world
        self.random = random
        self.instance = instance
        self.lines = lines
        self.access = Access(world, random, instance)
        self.expects_barrier = world.storage.has_barrier and instance.type.holds_references

    def active(self) -> Iterator[Cell]:
        return (cell for cell in self.instance.cells if cell.place.is_active)

    def guarded_by(self, state: State) -> list[Cell]:
        cells = self.instance.cells
        return [cell for cell in cells if any(guard.state is state for guard in cell.place.guards)]

    def _expectation(self, function: str, cell: Cell, target: int) -> str:
        kind = self.world.words.index(cell.node) + 1 if isinstance(cell.node, Word) else 0
        return f"{function}({self.access.address(cell)}, {kind}, {target});"

    def _expect(self, function: str, slots: dict[Cell, int]) -> None:
        if self.expects_barrier:
            self.lines += [self._expectation(function, *slot) for slot in slots.items()]

    def _settle(self) -> None:
        if self.expects_barrier:
            self.lines.append(f"CHECK(barrier_was_as_expected({self.instance.ref}));")

    @contextmanager
    def overwriting(self, cells: list[Cell], hiding: int) -> Iterator[None]:
        """Around a write of whole values: one barrier for each slot live before or after.

        The outermost `hiding` counts lie around what is written. They hide only old values.
        """
        self._expect("expect_old", live_slots(cells))
        yield
        self._expect("expect_new", self._filled_slots(cells, hiding))
        self._settle()

    @staticmethod
    def _filled_slots(cells: list[Cell], hiding: int) -> dict[Cell, int]:
        slots = {}
        for cell in cells:
            target = target_of(cell.node, cell.state.value)
            is_counted = all(test() for test in cell.place.liveness[hiding:])
            if target is not None and cell.place.is_active and is_counted:
                slots[cell] = target
        return slots

    def _store(self, cell: Cell, value: int) -> None:
        self.lines.append(self.access.write(cell, value))
        cell.state.value = value

    def select(self, tag: Cell, value: int) -> None:
        arms = self.guarded_by(tag.state)
        self._expect("expect_old", live_slots(arms))
        self._store(tag, value)
        self._settle()
        for cell in arms:
            cell.state.value = 0

    def set_count(self, count: Cell, value: int) -> None:
        before = live_slots(self.instance.cells)
        self._store(count, value)
        dropped = {cell: target for cell, target in before.items() if not cell.place.is_live}
        self._expect("expect_old", dropped)
        self._settle()
        for cell in dropped if self.expects_barrier else ():
            cell.state.value = retargeted(cell.node, cell.state.value or 0, 0)

    def change_traced_arm(self, chooser: Cell, value: int) -> None:
        """Writes the new arm while the old is still traced, and then tells the tracer."""
        arms = self.guarded_by(chooser.state)
        new = arms[value]
        if new.place.is_active:
            return
        for old, target in live_slots(arms).items() if self.expects_barrier else ():
            spans = [f"{self.access.address(one)}, {self.access.size(one)}" for one in (old, new)]
            expectation = self._expectation("expect_old", old, target)
            self.lines.append(f"if (overlap({', '.join(spans)})) {{ {expectation} }}")
        stored = random_value(self.random, new.node)
        self._store(new, stored)
        self._expect("expect_new", {new: stored} if new.is_slot else {})
        self._settle()
        self._store(chooser, value)

    def write(self, cell: Cell) -> None:
        """Gives it a new value, in the way that its role asks for."""
        member = cell.member
        if isinstance(cell.node, Union):
            arm = self.random.randrange(len(cell.node.arms))
            if arm != cell.state.value:
                for other in self.guarded_by(cell.state):
                    other.state.value = None
            cell.state.value = arm
        elif member.role == Role.TAG:
            self.select(cell, self.random.choice(member.values))
        elif member.role == Role.COUNT:
            self.set_count(cell, self.random.choice([*member.values, 2, 3]))
        elif member.role == Role.TRACED_ARM:
            self.change_traced_arm(cell, self.random.choice(member.values))
        elif cell.is_slot:
            with self.overwriting([cell], len(cell.place.liveness)):
                self._store(cell, random_value(self.random, cell.node))
        else:
            self._store(cell, random_value(self.random, cell.node, member.width))

    def writable(self) -> list[Cell]:
        cells = [cell for cell in self.active() if not isinstance(cell.node, Embedded)]
        return [cell for cell in cells if not cell.is_fixed]

    def fill(self) -> None:
        """Chooses every arm, and then writes every other value once, in a random order."""
        written: set[Cell] = set()
        while pending := [cell for cell in self.writable() if cell not in written]:
            choices = [cell for cell in pending if cell.member.role == Role.TAG or not cell.is_leaf]
            cell = self.random.choice(choices or pending)
            self.write(cell)
            written.add(cell)

    def check(self, cells: list[Cell]) -> None:
        leaves = [cell for cell in cells if cell.is_leaf and cell.place.is_active]
        self.lines += [self.access.check(cell) for cell in self.random.sample(leaves, len(leaves))]

    def check_all(self) -> None:
        self.check(self.instance.cells)

    def assign_whole(self, cell: Cell, name: str) -> None:
        assert isinstance(cell.node, Embedded)
        c_name = cell.node.type.c_name
        value = Instance(cell.node.type, f"&{name}", self.random, {})
        self.lines.append(f"{c_name}_t {name};")
        self.lines.append(f"CHECK({c_name}_init_at(&{name}, sizeof {name}) == &{name});")
        Operations(self.world, self.random, value, self.lines).fill()
        with self.overwriting(cell.contents, len(cell.place.liveness)):
            self.lines.append(f"{self.access.call(cell, 'set', self.instance.ref, name)};")
            for to, source in zip(cell.contents, value.cells, strict=True):
                to.state.value = source.state.value

    def assign_some_whole(self) -> None:
        wholes = [
            cell
            for cell in self.active()
            if isinstance(cell.node, Embedded) and not cell.place.outer
            if not (cell.node.type.is_dynamic or cell.node.type.has_tracer)
            if not exposed_dimensions(cell.node)
        ]
        if wholes:
            self.assign_whole(self.random.choice(wholes), f"whole{len(self.lines)}")

    def stir(self) -> None:
        """Changes some arms and counts among values that must stay as they are."""
        for _ in range(3):
            choices = [cell for cell in self.writable() if cell.member.role != Role.DATA]
            choices += [cell for cell in self.writable() if not cell.is_leaf]
            if not choices:
                return
            choice = self.random.choice(choices)
            self.write(choice)
            arms = self.guarded_by(choice.state)
            self.check(arms)
            for cell in arms:
                if cell in self.writable():
                    self.write(cell)

    def check_visits(self, walker: str, moves: bool = False) -> None:
        """With `moves`, a visitor then gives each slot that is not null the next target."""
        slots = live_slots(self.instance.cells)
        self.lines += [self._expectation("expect_slot", *slot) for slot in slots.items()]
        self.lines.append(f"CHECK(visits_are_as_expected({self.instance.ref}, size, {walker}));")
        if moves:
            self.lines.append(f"CHECK({walker}({self.instance.ref}, move_to_next, NULL, NULL));")
            for cell, target in slots.items():
                moved = target and target % (TARGETS - 1) + 1
                cell.state.value = retargeted(cell.node, cell.state.value or 0, moved)
