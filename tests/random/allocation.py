"""C that allocates an object, and checks its size, its view and what is refused."""

from random import Random

from access import ORDERS, Access
from instance import Cell, Instance, State
from model import Member, Scalar, Type, World

# No arm, subtype or enumerator has this value.
NO_LABEL = 100


class Allocation:
    def __init__(self, world: World, random: Random, instance: Instance) -> None:
        self.world = world
        self.random = random
        self.instance = instance
        self.c_name = instance.type.c_name
        self.asked = [each for each in instance.type.functions() if not each.is_derived]

    def arguments(self, *leading: str, wrong: State | None = None, value: str = "") -> str:
        states = [state for _, state in self.instance.arguments]
        values = [value if state is wrong else str(state.value) for state in states]
        return ", ".join([*leading, *values, *["&answer_context"] * bool(self.asked)])

    def call(self, function: str, *leading: str) -> str:
        return f"{self.c_name}_{function}({self.arguments(*leading)})"

    def set_answers(self) -> list[str]:
        answers = self.instance.answers
        lines = [f"derived_length = {answers['derived']};"] if "derived" in answers else []
        for function in dict.fromkeys(self.asked):
            answer = answers.setdefault(function.name, self.random.choice(function.values))
            lines.append(f"answer_of_{function.name} = {answer};")
        return lines

    def allocate(self, size: str) -> list[str]:
        ref = self.instance.ref
        lines = [*self.set_answers(), f"const size_t {size} = {self.call('size_for')};"]
        if self.random.random() < 0.5:
            creation = self.call("new", "exact_allocator()")
        else:
            creation = self.call("init_at", f"new_block({size}, {self.c_name}_ALIGNOF)", size)
        lines += ["questions = 0;", f"{self.c_name}_t *{ref} = {creation};"]
        lines.append(f"CHECK({ref} != NULL && block_size({ref}) == {size});")
        # Whether a type that is embedded twice asks twice is left open.
        if len(self.asked) == len(set(self.asked)):
            lines.append(f"CHECK(questions == {len(self.asked)});")
        return lines

    def constant_size(self) -> list[str]:
        """For file scope: inside a function, GCC's sanitizer makes a division no constant."""
        if self.asked:
            return []
        return [f"enum {{ size_of_{self.c_name} = {self.call('SIZE_FOR')} }};"]

    def check_size(self) -> list[str]:
        ref, c_name = self.instance.ref, self.c_name
        tests = [f"{c_name}_sizeof({ref}) == size"]
        if not self.asked:
            tests.append(f"size == size_of_{c_name}")
        if all(not cell.is_fixed for cell in self.instance.cells) and not self.asked:
            if not any("@stored_offset" in each.hints for each in self.instance.type.members()):
                tests.append(f"has_pattern((char *){ref}, size, 0)")
        if not self.instance.type.is_dynamic:
            tests.append(f"sizeof({c_name}_t) == size && size == {c_name}_SIZEOF")
            tests.append(f"_Alignof({c_name}_t) == {c_name}_ALIGNOF")
        tests.append(f"{c_name}_ALIGNOF % {self.instance.type.alignment} == 0")
        return [f"CHECK({test});" for test in tests]

    def check_view(self, c_name: str) -> list[str]:
        """Every shorter block is refused, without a read past its end."""
        return [f"CHECK(views_just_the_whole({self.instance.ref}, size, view_{c_name}));"]

    def _wrong_arguments(self) -> list[tuple[State, str]]:
        instance = self.instance
        wrong = []
        for source, state in instance.arguments:
            if isinstance(source, Member) and isinstance(source.node, Scalar):
                too_large = source.node.limits(source.width)[1] + 1
                if too_large < 1 << self.world.target.pointer_bits:
                    wrong.append((state, f"(size_t){too_large}ULL"))
            else:
                wrong.append((state, "SIZE_MAX"))
        for union, state in instance.choosers:
            if not union.arm_for(NO_LABEL):
                wrong.append((state, str(NO_LABEL)))
        for length, state in instance.counts:
            if length.compute([4]) < 0:
                wrong.append((state, "4"))
            elif length.is_one_member:
                wrong += [(state, "(size_t)PTRDIFF_MAX + 1"), (state, "SIZE_MAX")]
        return wrong

    def check_refusals(self) -> list[str]:
        """None of these may change the object, which is checked afterwards."""
        ref, c_name = self.instance.ref, self.c_name
        refused = [
            self.call("init_at", "NULL", "size"),
            self.call(self.random.choice(["init_at", "shape_at"]), ref, "size - 1"),
        ]
        misaligned = self.call("init_at", f"(char *){ref} + {c_name}_ALIGNOF / 2", "opaque(size)")
        lines = [f"CHECK({c_name}_ALIGNOF == 1 || {misaligned} == NULL);"]
        wrong = self._wrong_arguments()
        for state, value in self.random.sample(wrong, min(len(wrong), 4)):
            arguments = self.arguments(wrong=state, value=value)
            lines.append(f"CHECK({c_name}_size_for({arguments}) == 0);")
            if self.random.random() < 0.3:
                refused.append(f"{c_name}_init_at({ref}, SIZE_MAX, {arguments})")
        for function in dict.fromkeys(self.asked):
            if function.too_large:
                lines.append(f"answer_of_{function.name} = {function.too_large};")
                lines += [f"CHECK({self.call('size_for')} == 0);", *self.set_answers()]
        lines += [f"CHECK({call} == NULL);" for call in refused]
        return [*lines, f"CHECK({self.call('shape_at', ref, 'size')} == {ref});"]

    def _refuses_damage(self, cell: Cell, viewed: Type, damages: list[str]) -> list[str]:
        if cell.member.width or cell.place.outer:
            return []
        access = Access(self.world, self.random, self.instance)
        place = f"{access.address(cell)}, {access.size(cell)}, {ORDERS[cell.place.endian]}"
        lines = []
        for damage in damages:
            lines.append(f"store_bytes({place}, {damage});")
            lines.append(f"CHECK(view_{viewed.c_name}({self.instance.ref}, size) == NULL);")
        return [*lines, f"store_bytes({place}, (uint64_t){cell.state.value});"]

    def check_damaged_views(self) -> list[str]:
        """Stores lengths that pass the block's end, and tags that mean nothing, one at a time."""
        instance = self.instance
        lengths = [state for length, state in instance.counts if length.is_one_member]
        choosers = [state for union, state in instance.choosers if not union.arm_for(NO_LABEL)]
        lines = []
        for cell in instance.cells:
            layer = cell.place.layer
            if cell.state in lengths:
                damages = ["127", "UINT64_MAX", "UINT64_MAX / 2"]
                lines += self._refuses_damage(cell, instance.type, damages)
            if cell.state in choosers:
                lines += self._refuses_damage(cell, instance.type, [str(NO_LABEL)])
            if layer and layer.tag is cell.member and not cell.place.is_sealed:
                for viewed in layer, instance.type:
                    lines += self._refuses_damage(cell, viewed, [str(NO_LABEL)])
        return lines
