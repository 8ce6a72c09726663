"""Runs `sdec choose`, and reads its ranking."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from sde_testing import Result, sdec


@dataclass
class Combination:
    value: int
    # The stems of its .imp files.
    files: frozenset[str]


def choose(
    folder: Path,
    objective: str,
    limits: Iterable[str] = (),
    *options: str,
    status: int | None = 0,
) -> Result:
    """For the specifications directly in `folder`, from its `impls`."""
    specifications = sorted(path.name for path in folder.glob("*.idl"))
    return sdec(
        "choose",
        *specifications,
        "--from=impls",
        "--target=x86_64",
        f"--minimize={objective}",
        *(f"--limit={limit}" for limit in limits),
        *options,
        cwd=folder,
        status=status,
    )


def ranking(result: Result) -> list[Combination]:
    combinations: list[Combination] = []
    for line in result.stdout.splitlines():
        if heading := re.match(r"(?:best|runner-up): .*? = (-?\d+)", line):
            files = combinations[0].files if combinations else frozenset()
            combinations.append(Combination(int(heading[1]), files))
        else:
            combinations[-1].files ^= {Path(line.strip(" +-")).stem}
    return combinations
