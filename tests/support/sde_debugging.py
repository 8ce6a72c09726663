"""Runs commands in gdb, and gives what each printed."""

import re
from collections.abc import Iterable
from pathlib import Path

from sde_testing import Argument, find_program, run

_MARK = "-- next --"


def run_gdb(program: Path, commands: Iterable[str], *options: Argument) -> list[str]:
    """gdb trusts the program's own scripts. Numbers of the history are left out."""
    trust = f"add-auto-load-safe-path {program.parent}"
    steps = [word for command in commands for word in ("-ex", f"echo {_MARK}\\n", "-ex", command)]
    gdb = [find_program("gdb"), "-nx", "-batch", "-iex", trust, *options, *steps, program]
    # Errors go to the other stream, and must keep their place.
    output = run("sh", "-c", 'exec "$@" 2>&1', "sh", *gdb, status=None).stdout
    assert "Python Exception" not in output and "Traceback" not in output, output
    return [re.sub(r"^\$\d+ = ", "", text.strip()) for text in output.split(_MARK)[1:]]
