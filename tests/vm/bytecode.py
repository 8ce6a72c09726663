"""Assembles a Code attribute. It checks nothing, since its job is to write wrong code too."""

from constant_pool import ConstantPool, table, u1, u2, u4


def typed(types: str, *names: str) -> list[str]:
    return [prefix + name for name in names for prefix in types]


def numbered(name: str) -> list[str]:
    return [f"{prefix}{name}_{slot}" for prefix in "ilfda" for slot in range(4)]


CONDITIONS = ("eq", "ne", "lt", "ge", "gt", "le")
# In the order of their opcodes.
MNEMONICS = [
    *"nop aconst_null iconst_m1".split(),
    *(f"iconst_{value}" for value in range(6)),
    *"lconst_0 lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1".split(),
    *"bipush sipush ldc ldc_w ldc2_w".split(),
    *typed("ilfda", "load"), *numbered("load"), *typed("ilfdabcs", "aload"),
    *typed("ilfda", "store"), *numbered("store"), *typed("ilfdabcs", "astore"),
    *"pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap".split(),
    *typed("ilfd", "add", "sub", "mul", "div", "rem", "neg"),
    *typed("il", "shl", "shr", "ushr", "and", "or", "xor"),
    *"iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s".split(),
    *"lcmp fcmpl fcmpg dcmpl dcmpg".split(),
    *(f"{test}{condition}" for test in ("if", "if_icmp") for condition in CONDITIONS),
    *"if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch".split(),
    *typed("ilfda", "return"),
    *"return getstatic putstatic getfield putfield".split(),
    *"invokevirtual invokespecial invokestatic invokeinterface invokedynamic".split(),
    *"new newarray anewarray arraylength athrow checkcast instanceof".split(),
    *"monitorenter monitorexit wide multianewarray ifnull ifnonnull goto_w jsr_w".split(),
]
OPCODES = {mnemonic: opcode for opcode, mnemonic in enumerate(MNEMONICS)}

# The kind of constant that an instruction's first operand is, unless that names its own.
CONSTANT_KINDS = {
    **dict.fromkeys(("getstatic", "putstatic", "getfield", "putfield"), "field"),
    **dict.fromkeys(("invokevirtual", "invokespecial", "invokestatic"), "method"),
    **dict.fromkeys(("new", "anewarray", "checkcast", "instanceof", "multianewarray"), "class"),
    "invokeinterface": "imethod",
    "invokedynamic": "site",
    "ldc_w": "int",
    "ldc2_w": "long",
}
FRAME_TYPES = {"top": 0, "I": 1, "F": 2, "D": 3, "J": 4, "null": 5, "this": 6}


class Code:
    def __init__(self, pool: ConstantPool) -> None:
        self.pool = pool
        self.statements: list[list[str]] = []
        self.attributes: list[bytes] = []
        self.labels: dict[str, int] = {}

    def __bytes__(self) -> bytes:
        # No size depends on a label, so the first pass finds them all.
        self.assemble()
        return self.assemble()

    def assemble(self) -> bytes:
        limits = u2(10) + u2(10)
        code = bytearray()
        handlers: list[bytes] = []
        frames: list[bytes] = []
        previous_frame = -1
        for name, *operands in self.statements:
            if name.endswith(":"):
                self.labels[name[:-1]] = len(code)
                name, *operands = operands or ["bytes"]
            if name == "limits":
                limits = b"".join(u2(int(limit)) for limit in operands)
            elif name == "catch":
                places = b"".join(u2(self.offset(label, 0)) for label in operands[:3])
                handlers.append(places + self.pool.reference(operands[3], "class"))
            elif name == "frame":
                frames.append(self.full_frame(len(code) - previous_frame - 1, operands))
                previous_frame = len(code)
            else:
                code += self.instruction(name, operands, len(code))
        attributes = list(self.attributes)
        if frames:
            attributes.append(attribute(self.pool, "StackMapTable", table(frames)))
        return limits + u4(len(code)) + code + table(handlers) + table(attributes)

    def offset(self, target: str, origin: int) -> int:
        """A number is the offset itself."""
        return self.labels.get(target, origin) - origin if target.isalpha() else int(target)

    def full_frame(self, delta: int, operands: list[str]) -> bytes:
        local_types, _, stack_types = " ".join(operands).partition("stack")
        lists = (list(map(self.frame_type, types.split())) for types in (local_types, stack_types))
        return u1(255) + u2(delta) + b"".join(map(table, lists))

    def frame_type(self, name: str) -> bytes:
        if name in FRAME_TYPES:
            return u1(FRAME_TYPES[name])
        if name.startswith("new:"):
            return u1(8) + u2(self.offset(name.removeprefix("new:"), 0))
        return u1(7) + self.pool.reference(name, "class")

    def instruction(self, name: str, operands: list[str], at: int) -> bytes:
        if name == "bytes":
            return bytes(map(int, operands))
        if name == "nops":
            return bytes(int(operands[0]))
        opcode = u1(OPCODES[name])
        if name in CONSTANT_KINDS:
            constant = self.pool.reference(operands[0], CONSTANT_KINDS[name])
            return opcode + constant + bytes(map(int, operands[1:]))
        if name == "ldc":
            return opcode + u1(self.pool.index(operands[0], "int"))
        if name == "wide":
            return opcode + u1(OPCODES[operands[0]]) + b"".join(u2(int(n)) for n in operands[1:])
        if name.endswith("switch"):
            return opcode + bytes(3 - at % 4) + b"".join(u4(self.offset(n, at)) for n in operands)
        if name.endswith("_w"):
            return opcode + u4(self.offset(operands[0], at))
        if name.startswith(("if", "goto", "jsr", "sipush")):
            return opcode + u2(self.offset(operands[0], at))
        return opcode + b"".join(u1(int(operand)) for operand in operands)


def attribute(pool: ConstantPool, name: str, content: bytes) -> bytes:
    return pool.reference(name) + u4(len(content)) + content
