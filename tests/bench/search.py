"""How often the compact layout is proved minimal, and what the search costs, on awkward types."""

import json
import random
import resource
import tempfile
from pathlib import Path

from sde_testing import sdec

TYPES_BY_MEMBER_COUNT = {12: 2000, 20: 500, 50: 100, 250: 30, 400: 30, 1000: 30}
TIMED_TYPES = 30
REPEATS = 3


def random_members(chooser: random.Random, names: list[str], depth: int = 0) -> str:
    """Sizes that are no multiple of their alignment, bit-fields, and nested unions."""
    text = ""
    while names:
        kind = chooser.random()
        if kind < 0.15 and len(names) > 3 and depth < 3:
            arms = [[names.pop() for _ in range(chooser.randint(1, 2))] for _ in range(2)]
            bodies = (f"struct {{ {random_members(chooser, arm, depth + 1)}}}; " for arm in arms)
            text += f"union {{ {''.join(bodies)}}}; "
        elif kind < 0.3:
            text += f"u32 {names.pop()} : {chooser.randint(1, 20)}; "
        else:
            size = chooser.randint(1, 24)
            text += f"opaque({size}, {chooser.choice((1, 2, 4, 8, 16))}) {names.pop()}; "
    return text


def cpu_milliseconds(specification: Path, policy: str) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(REPEATS):
        before = used()
        sdec("check", specification, "--layout", policy)
        times.append(used() - before)
    return min(times) * 1e3


def search_milliseconds(specification: Path, declaration: str) -> float:
    specification.write_text(declaration)
    return cpu_milliseconds(specification, "compact") - cpu_milliseconds(specification, "c")


def main() -> None:
    print(f"{'members':>7} {'types':>6} {'proved':>8} {'slowest search, ms':>20}")
    with tempfile.TemporaryDirectory() as folder:
        specification = Path(folder) / "awkward.idl"
        for member_count, type_count in TYPES_BY_MEMBER_COUNT.items():
            chooser = random.Random(member_count)
            declarations = []
            for index in range(type_count):
                members = random_members(chooser, [f"m{n}" for n in range(member_count)])
                declarations.append(f"typedef t{index} {{ {members}}}\n")
            specification.write_text("".join(declarations))
            types = json.loads(sdec("layout", specification, "--format", "json").stdout)["types"]
            is_proved = [bool(entry["minimal"]) for entry in types]
            proved = sum(is_proved)
            # One that is not proved has used all its steps, so those are timed first.
            hardest = sorted(range(type_count), key=is_proved.__getitem__)
            slowest = max(
                search_milliseconds(specification, declarations[index])
                for index in hardest[:TIMED_TYPES]
            )
            print(f"{member_count:7} {type_count:6} {proved / type_count:8.1%} {slowest:20.1f}")


if __name__ == "__main__":
    main()
