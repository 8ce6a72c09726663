"""C that allocates an object, and checks its size, its view and what is refused."""

from random import Random

from access import ORDERS, Access
from instance import Instance, State
from model import Member, Scalar, World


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

    def check_size(self) -> list[str]:
        ref, c_name = self.instance.ref, self.c_name
        tests = [f"{c_name}_sizeof({ref}) == size"]
        lines = []
        if not self.asked:
            lines.append(f"enum {{ CONSTANT_SIZE = {self.call('SIZE_FOR')} }};")
            tests.append("size == CONSTANT_SIZE")
        if not self.instance.type.is_dynamic:
            tests.append(f"sizeof({c_name}_t) == size && size == {c_name}_SIZEOF")
            tests.append(f"_Alignof({c_name}_t) == {c_name}_ALIGNOF")
        tests.append(f"{c_name}_ALIGNOF % {self.instance.type.alignment} == 0")
        return lines + [f"CHECK({test});" for test in tests]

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
            if not union.arm_for(100):
                wrong.append((state, "100"))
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

    def check_damaged_view(self) -> list[str]:
        """Stores a length that passes the block's end, and then puts the true one back."""
        instance = self.instance
        lengths = [state for length, state in instance.counts if length.is_one_member]
        cells = [cell for cell in instance.cells if cell.state in lengths]
        cells = [cell for cell in cells if not cell.member.width and not cell.place.outer]
        if not cells:
            return []
        cell = self.random.choice(cells)
        access = Access(self.world, self.random, instance)
        place = f"{access.address(cell)}, {access.size(cell)}, {ORDERS[cell.place.endian]}"
        lines = []
        for damage in "127", "UINT64_MAX", "UINT64_MAX / 2":
            lines.append(f"store_bytes({place}, {damage});")
            lines.append(f"CHECK(view_{self.c_name}({instance.ref}, size) == NULL);")
        return [*lines, f"store_bytes({place}, {cell.state.value});"]
