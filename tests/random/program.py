"""The C program that tests every type of a configuration."""

import re
from random import Random

from allocation import Allocation
from c_equivalent import check_against_c
from geometry import Report, check_places, check_report, check_shape, check_struct_members
from instance import TRACED_INDICES, Cell, Instance
from model import Function, Member, Reference, Role, Type, Union, World
from operations import Operations
from random_types import MODULES
from words import round_trips, word_helpers


def tracer(owner: Type, member: Member) -> str:
    path = f"{owner.c_name}_{member.name}"
    slots = [("true", f"{path}(object, {index})") for index in TRACED_INDICES]
    if isinstance(member.node, Union) and member.node.selector:
        chooser = f"{owner.c_name}_get_{member.node.selector.text}(object)"
        slots = [
            (f"{chooser} == {arm.labels[0]}", f"{path}_{arm.member.name}(object)")
            for arm in member.node.arms
            if arm.member and isinstance(arm.member.node, Reference)
        ]
    visits = [f"  if ({test}) {{ visit(context, sde_ref_slot({at})); }}\n" for test, at in slots]
    parameters = f"{owner.c_name}_t *object, sde_visitor visit, void *context"
    return f"void {member.tracer}({parameters}) {{\n{''.join(visits)}}}"


def user_functions(world: World) -> list[str]:
    """Those that the types name. An embedded type comes before its users, so it is the owner."""
    definitions: dict[str, str] = {}
    for named in world.types:
        for function in named.functions():
            definition = f"DEFINE_ANSWER({function.name})"
            if function.is_derived:
                definition = f"DEFINE_DERIVED({function.name}, {named.c_name}, derived_length)"
            definitions.setdefault(function.name, definition)
        if isinstance(named.tag, Function):
            name = named.tag.name
            definitions[name] = f"DEFINE_DERIVED({name}, {named.c_name}, derived_tag)"
        for member in named.body.members:
            if member.tracer:
                definitions[member.tracer] = tracer(named, member)
        if not named.is_abstract or named.tag:
            walker = f"DEFINE_WALKER(walk_{named.c_name}, {named.c_name})"
            definitions[named.name] = f"{walker}\nDEFINE_VIEW(view_{named.c_name}, {named.c_name})"
    return list(definitions.values())


class TypeTest:
    def __init__(self, world: World, random: Random, named: Type) -> None:
        self.world = world
        self.random = random
        self.type = named
        self.lines: list[str] = []
        self.instance = Instance(named, "object", random, {})
        self.allocation = Allocation(world, random, self.instance)
        self.operations = Operations(world, random, self.instance, self.lines)
        self.tagged_bases = [layer for layer in named.layers if layer.tag]

    def check_family(self) -> None:
        for base in self.tagged_bases:
            upcast = f"{self.type.c_name}_as_{base.name}(object)"
            self.lines.append(f"CHECK({base.c_name}_sizeof({upcast}) == size);")
            self.lines += self.allocation.check_view(base.c_name)
            for other in self.world.types:
                if base in other.layers[:-1] and (not other.is_abstract or other.tag):
                    found = "(void *)object" if other in self.type.layers else "NULL"
                    downcast = f"{other.c_name}_from_{base.name}({upcast})"
                    self.lines.append(f"CHECK({downcast} == {found});")

    def cells_copied(self, base: Type, instance: Instance) -> list[Cell]:
        cells = []
        for cell in instance.cells:
            outer = cell
            while outer.place.outer:
                outer = outer.place.outer
            is_left = cell.member.is_lent or cell.member.role == Role.BASE_TAG
            if outer.place.layer in base.layers and (cell.place.is_sealed or not is_left):
                cells.append(cell)
        return cells

    def check_copy_to(self, base: Type) -> None:
        donor = Instance(self.type, "donor", self.random, self.instance.answers)
        self.lines += Allocation(self.world, self.random, donor).allocate("donor_size")
        Operations(self.world, self.random, donor, self.lines).fill()
        cells = self.cells_copied(base, self.instance)
        upcast = f"{self.type.c_name}_as_{base.name}"
        with self.operations.overwriting(cells, hiding=0):
            self.lines.append(f"{base.c_name}_copy_to({upcast}(object), {upcast}(donor));")
            for to, source in zip(cells, self.cells_copied(base, donor), strict=True):
                to.state.value = source.state.value
        self.lines.append(f"{self.type.c_name}_delete(exact_allocator(), donor);")

    def check_visits(self, moves: bool = False) -> None:
        if self.type.holds_references or moves:
            walked = self.random.choice([self.type, *self.tagged_bases])
            self.operations.check_visits(f"walk_{walked.c_name}", moves)

    def write(self, report: Report, struct_text: str) -> list[str]:
        lines, operations, allocation = self.lines, self.operations, self.allocation
        for base in self.tagged_bases:
            if isinstance(base.tag, Function):
                lines.append(f"derived_tag = {self.type.case_under(base)};")
        lines += allocation.allocate("size") + allocation.check_size()
        cells = self.instance.cells
        operations.check(self.random.sample(cells, min(len(cells), 4)))
        operations.fill()
        operations.check_all()
        self.check_visits()
        operations.stir()
        operations.assign_some_whole()
        if bases := [base for base in self.type.layers[:-1] if not base.has_tracer]:
            self.check_copy_to(self.random.choice(bases))
        self.check_visits(moves=True)
        lines += allocation.check_refusals() + allocation.check_view(self.type.c_name)
        lines += allocation.check_damaged_views()
        self.check_family()
        operations.check_all()
        access = operations.access
        lines += check_shape(access) + check_places(access)
        lines += check_report(access, report) + check_against_c(access)
        lines += check_struct_members(access, struct_text)
        deleter = self.random.choice([self.type, *self.tagged_bases])
        lines.append(f"{deleter.c_name}_delete(exact_allocator(), (void *)object);")
        lines.append("CHECK(all_blocks_are_free() && barrier_was_as_expected(NULL));")
        return lines


def function_text(name: str, body: list[str]) -> list[str]:
    return ["", f"{name}(void) {{", *(f"  {line}" for line in body if line), "}"]


def program_text(world: World, random: Random, reports: dict[str, Report], headers: str) -> str:
    structs = dict(re.findall(r"^struct (?:\w+ )*(\w+)_t \{$(.*?)^\}", headers, re.M | re.S))
    assert "common_node" in structs, "the headers no longer spell structs as this test expects"
    lines = [f'#include "{module}_private.h"' for module in ("common", *MODULES)]
    lines += ['#include "harness.h"', *user_functions(world)]
    for word in world.words:
        lines += word_helpers(word)
        lines += function_text(f"TEST void test_{word.name}", round_trips(word))
    concrete = [named for named in world.types if not named.is_abstract]
    for named in concrete:
        test = TypeTest(world, random, named)
        body = test.write(reports[named.full_name], structs.get(named.c_name, ""))
        lines += test.allocation.constant_size()
        lines += function_text(f"TEST void test_{named.name}", body)
    names = [word.name for word in world.words] + [named.name for named in concrete]
    lines += function_text("int main", [*(f"test_{name}();" for name in names), "finish();"])
    return "\n".join(lines) + "\n"
