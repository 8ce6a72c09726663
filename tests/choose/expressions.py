"""Random expressions, evaluated by C's rules."""

import operator
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass


def _quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


_BINARY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda left, right: left - right * _quotient(left, right),
    "<<": operator.lshift,
    ">>": operator.rshift,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


@dataclass(frozen=True)
class Expression:
    # An operator, or without operands a quantity or a number.
    head: str
    operands: tuple["Expression", ...] = ()

    def __str__(self) -> str:
        parts = [f"({one})" if one.operands else str(one) for one in self.operands]
        if self.head == "?":
            return f"{parts[0]} ? {parts[1]} : {parts[2]}"
        return f" {self.head} ".join(parts) if len(parts) == 2 else self.head + "".join(parts)

    def value(self, quantities: Mapping[str, int]) -> int | None:
        """None after a fault."""
        try:
            return self._evaluate(quantities)
        except ArithmeticError:
            return None

    def _evaluate(self, quantities: Mapping[str, int]) -> int:
        if not self.operands:
            is_number = self.head.lstrip("-").isdigit()
            return int(self.head) if is_number else quantities.get(self.head, 0)
        left = self.operands[0]._evaluate(quantities)
        if self.head == "?":
            return self.operands[1 if left else 2]._evaluate(quantities)
        if self.head == "!":
            return int(not left)
        if self.head == ("||" if left else "&&"):
            return int(bool(left))
        right = self.operands[-1]._evaluate(quantities)
        if self.head in {"&&", "||"}:
            return int(bool(right))
        if self.head in {"<<", ">>"} and not 0 <= right < 64:
            raise ArithmeticError
        result = -left if len(self.operands) == 1 else int(_BINARY[self.head](left, right))
        if not -(2**63) <= result < 2**64:
            raise ArithmeticError
        return result


def number(value: int) -> Expression:
    return Expression(str(value))


def random_expression(rng: random.Random, names: Sequence[str], depth: int) -> Expression:
    if depth == 0:
        return Expression(rng.choice(names))

    def operand() -> Expression:
        return random_expression(rng, names, rng.randrange(depth))

    kind = rng.random()
    if kind < 0.4:
        return Expression(rng.choice("++-"), (operand(), operand()))
    if kind < 0.6:
        factor = number(rng.choice([-3, 2, 7, 2**40]))
        return Expression(rng.choice(["*", "*", "/", "%", ">>", "<<"]), (operand(), factor))
    if kind < 0.7:
        return Expression(rng.choice("--!"), (operand(),))
    if kind < 0.75:
        return Expression("?", (Expression("<", (operand(), operand())), operand(), operand()))
    return Expression(rng.choice([*_BINARY, "*", "*", "/", "&&", "||"]), (operand(), operand()))
