"""Random methods that verify, and use the operand stack as javac never does.

A value's kind is i, l or a: an int, a long, or an int[] of one element. Each method folds all that
it computes into the static `sum`.
"""

import random

from rule_cases import SHUFFLES

LOCALS = 6
COUNTER = LOCALS
DEEPEST = 8
FRAME_TYPES = {"i": "I", "l": "J", "a": "[I", "?": "top", "-": ""}
AS_INT = {"i": "nop", "l": "dup2, bipush 32, lushr, lxor, l2i", "a": "iconst_0, iaload"}
HELPERS = """
    field static sum I
    method static fold (I)V, getstatic Main.sum:I, bipush 31, imul, iload_0, iadd
    putstatic Main.sum:I, return
    method static box (I)[I, iconst_1, newarray 10, dup, iconst_0, iload_0, iastore, areturn
    method static mix ([IJ)J, iconst_1, newarray 10, pop, aload_0, iconst_0, iaload, i2l, lload_1
    lsub, lreturn"""
# What each takes from the stack, and what it leaves.
OPERATIONS = [
    *(("ii", name, "i") for name in ("iadd", "isub", "imul", "ixor", "ishl")),
    *(("ll", name, "l") for name in ("ladd", "lsub", "lxor")),
    ("li", "lshl", "l"), ("ll", "lcmp", "i"), ("i", "i2l", "l"), ("l", "l2i", "i"),
    ("i", "ineg", "i"), ("i", "i2b", "i"), ("a", "arraylength", "i"), ("a", AS_INT["a"], "i"),
    ("a", "checkcast ~Object, checkcast [I", "a"), ("a", "instanceof [I", "i"),
    ("ai", "iconst_0, swap, iastore", ""), ("i", "invokestatic Main.box:(I)[I", "a"),
    ("al", "invokestatic Main.mix:([IJ)J", "l"), ("", "iconst_1, newarray 10", "a"),
    ("", "iconst_1, iconst_1, multianewarray [[I 2, iconst_0, aaload", "a"),
    ("", "getstatic Main.sum:I", "i"), ("", "bipush 7", "i"), ("", "iconst_m1", "i"),
    ("", "lconst_1", "l"), ("", "ldc2_w 81985529216486895", "l"),
]


class Method:
    def __init__(self, chooser: random.Random) -> None:
        self.chooser = chooser
        self.lines: list[str] = []
        self.stack = ""
        # The second slot of a long is "-", and one that holds nothing is "?".
        self.locals = ["?"] * LOCALS
        self.labels = 0

    def operate(self) -> None:
        fitting = [one for one in OPERATIONS if self.stack.endswith(one[0])]
        taken, code, left = self.chooser.choice(fitting)
        self.lines.append(code)
        self.stack = self.stack.removesuffix(taken) + left

    def shuffle(self) -> None:
        mnemonic, (groups, result) = self.chooser.choice(list(SHUFFLES.items()))
        names = groups.replace(" ", "")
        slots = self.stack.replace("l", "l-")
        taken = dict(zip(names, slots[-len(names):]))
        if len(slots) >= len(names) and all(taken[group[0]] != "-" for group in groups.split()):
            self.lines.append(mnemonic)
            slots = slots[: -len(names)] + "".join(taken[name] for name in result)
            self.stack = slots.replace("-", "")

    def load(self) -> None:
        index = self.chooser.randrange(LOCALS)
        kind = self.locals[index]
        if kind == "i" and self.chooser.random() < 0.3:
            self.lines.append(f"iinc {index} 1")
        elif kind in AS_INT:
            self.lines.append(f"{kind}load {index}")
            self.stack += kind

    def store_anywhere(self) -> None:
        if self.stack:
            self.store(self.chooser.randrange(LOCALS - 1))

    def store(self, index: int) -> None:
        kind, self.stack = self.stack[-1], self.stack[:-1]
        slots = list(kind.replace("l", "l-"))
        end = index + len(slots)
        if self.locals[index] == "-":
            self.locals[index - 1] = "?"
        if self.locals[end - 1] == "l":
            self.locals[end] = "?"
        self.locals[index:end] = slots
        self.lines.append(f"{kind}store {index}")

    def fold(self) -> None:
        if self.stack:
            self.lines.append(f"{AS_INT[self.stack[-1]]}, invokestatic Main.fold:(I)V")
            self.stack = self.stack[:-1]

    def straight_run(self) -> None:
        steps = [self.operate, self.shuffle, self.load, self.store_anywhere, self.fold]
        for step in self.chooser.choices(steps, [5, 6, 4, 3, 1], k=self.chooser.randrange(25)):
            step()
            while len(self.stack) > DEEPEST:
                self.fold()

    def make(self, kind: str) -> None:
        made = {"i": "nop", "l": "i2l", "a": "invokestatic Main.box:(I)[I"}[kind]
        self.lines.append(f"getstatic Main.sum:I, {made}")
        self.stack += kind

    def restore(self, local_kinds: list[str], stack: str) -> None:
        while not stack.startswith(self.stack):
            self.fold()
        for kind in stack[len(self.stack):]:
            self.make(kind)
        for index, kind in enumerate(local_kinds):
            if kind in AS_INT and self.locals[index] != kind:
                self.make(kind)
                self.store(index)
        self.locals = list(local_kinds)

    def new_label(self) -> str:
        self.labels += 1
        return "L" * self.labels

    def place(self, label: str) -> None:
        kinds = ([FRAME_TYPES[kind] for kind in part] for part in (self.locals, self.stack))
        self.lines.append(f"{label}: frame {' I stack '.join(map(' '.join, kinds))}")

    def branch(self) -> None:
        label, before = self.new_label(), (list(self.locals), self.stack)
        self.lines.append(f"getstatic Main.sum:I, iconst_4, iand, ifeq {label}")
        self.straight_run()
        self.restore(*before)
        self.place(label)

    def loop(self) -> None:
        while self.stack and self.chooser.random() < 0.8:
            self.fold()
        head, end = self.new_label(), self.new_label()
        before = (list(self.locals), self.stack)
        arrays = [index for index, kind in enumerate(self.locals) if kind == "a"]
        bound = self.chooser.choice(["iconst_3", *(f"aload {n}, arraylength" for n in arrays)])
        self.lines.append(f"iconst_0, istore {COUNTER}")
        self.place(head)
        self.lines.append(f"iload {COUNTER}, {bound}, if_icmpge {end}")
        self.straight_run()
        self.restore(*before)
        self.lines.append(f"iinc {COUNTER} 1, goto {head}")
        self.place(end)

    def text(self) -> str:
        for part in self.chooser.choices([self.straight_run, self.branch, self.loop], k=6):
            self.straight_run()
            part()
        for index, kind in enumerate(self.locals):
            if kind in AS_INT:
                self.lines.append(f"{kind}load {index}")
                self.stack += kind
        self.restore(self.locals, "")
        return "\n".join([f"limits 40 {LOCALS + 1}, iconst_0, istore {COUNTER}", *self.lines])


def random_class(seed: int, count: int) -> str:
    """The class Main, which prints the sum after each of its methods."""
    chooser = random.Random(seed)
    methods = (f"method static m{n} ()V, {Method(chooser).text()}, return" for n in range(count))
    calls = (
        f"""invokestatic Main.m{number}:()V, getstatic ~System.out:Ljava/io/PrintStream;
        getstatic Main.sum:I, invokevirtual java/io/PrintStream.println:(I)V"""
        for number in range(count)
    )
    main = "method public static main ([L~String;)V, iconst_1, putstatic Main.sum:I"
    return "\n".join(["class public Main", HELPERS, *methods, main, *calls, "return"])
