"""Random libraries of implementations, and what each of their combinations comes to."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sde_testing import write_files

COSTS = ("a", "b", "c")


@dataclass
class Implementation:
    name: str
    costs: dict[str, int]
    # Its type is so many bytes, and then the type of an earlier module if it embeds one.
    size: int = 1
    embeds: int | None = None
    # Its cost `ram` is the size of this module's type.
    measures: int | None = None
    needs: list[list[str]] = field(default_factory=list)
    excludes: list[str] = field(default_factory=list)

    def text(self, module: int) -> str:
        inner = "" if self.embeds is None else f"t{self.embeds} inner;"
        costs = [f"{name} = {value};" for name, value in self.costs.items()]
        costs += [] if self.measures is None else [f"ram = sizeof(t{self.measures});"]
        lines = [f"type t{module} {{ u8[{self.size}] bytes; {inner} }}"]
        lines += [f"cost {{ {' '.join(costs)} }}"]
        lines += [f"needs {' | '.join(names)};" for names in self.needs]
        lines += [f"excludes {name};" for name in self.excludes]
        return "\n".join(lines) + "\n"


Library = list[list[Implementation]]


def write_library(folder: Path, library: Library) -> None:
    members = "".join(f"t{module} m{module}; " for module in range(len(library)))
    write_files(folder, {"all.idl": f"typedef all {{ u32 first; {members}}}\n"})
    for module, alternatives in enumerate(library):
        files = {f"impls/m{module}/{one.name}.imp": one.text(module) for one in alternatives}
        write_files(folder, {f"m{module}.idl": f"typedef t{module} {{}}\n", **files})


def add_relations(rng: random.Random, library: Library, count: int) -> None:
    for _ in range(count if len(library) > 1 else 0):
        own, other = rng.sample(library, 2)
        names = [one.name for one in rng.sample(other, rng.randint(1, min(len(other), 3)))]
        if rng.random() < 0.5:
            rng.choice(own).needs.append(names)
        else:
            rng.choice(own).excludes.append(names[0])


def small_library(rng: random.Random) -> Library:
    least, most = rng.choice([(0, 3), (0, 100), (-50, 50), (0, 10**5)])
    grain = rng.choice([1, 1, 8])
    library: Library = []
    for module in range(rng.randint(1, 6)):
        library.append([])
        for index in range(rng.randint(1, 4)):
            stated = [name for name in COSTS if module + index == 0 or rng.random() < 0.8]
            costs = {name: grain * rng.randint(least, most) for name in stated}
            one = Implementation(f"m{module}_{index}", costs, rng.randint(1, 20))
            one.embeds = rng.randrange(module) if module and rng.random() < 0.3 else None
            if module + index == 0 or rng.random() < 0.2:
                one.measures = rng.randint(0, module)
            library[-1].append(one)
    add_relations(rng, library, rng.choice([0, 2, 6]))
    return library


def trade_offs(rng: random.Random, modules: int, costs: int, alternatives: int = 5) -> Library:
    """The hard kind: each implementation is cheap in `cycles` as far as it is dear in `r0`…."""
    library: Library = []
    for module in range(modules):
        library.append([])
        for index in range(alternatives):
            uses = {f"r{cost}": rng.randint(0, 1000) for cost in range(costs)}
            cycles = 1000 - sum(uses.values()) // costs + rng.randint(0, 200)
            name = f"m{module}_{index}"
            library[-1].append(Implementation(name, {"cycles": cycles, **uses}, rng.randint(1, 40)))
    return library


def quantities(combination: tuple[Implementation, ...]) -> dict[str, int]:
    """The value of each operand that an expression may have."""
    sizes: list[int] = []
    for one in combination:
        sizes.append(one.size + (0 if one.embeds is None else sizes[one.embeds]))
    values = {f"sizeof(t{module})": size for module, size in enumerate(sizes)}
    values["sizeof(all)"] = (4 + sum(sizes) + 3) // 4 * 4
    for one in combination:
        ram = 0 if one.measures is None else sizes[one.measures]
        for name, value in {**one.costs, "ram": ram}.items():
            values[name] = values.get(name, 0) + value
            values[f"max({name})"] = max(values.get(f"max({name})", 0), value)
    return values


def allowed(library: Library) -> Iterator[tuple[frozenset[str], dict[str, int]]]:
    for combination in itertools.product(*library):
        names = frozenset(one.name for one in combination)
        if all(
            names.isdisjoint(one.excludes) and not any(map(names.isdisjoint, one.needs))
            for one in combination
        ):
            yield names, quantities(combination)
