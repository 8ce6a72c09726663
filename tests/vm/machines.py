"""Runs a Java command line on a configuration of sdevm, or on the JDK."""

import json
import resource
import subprocess
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from sde_java import NEUTRAL_SETTING, SHORT_RUN, digest, java, sdevm
from sde_testing import BUILD_DIR, Argument

HERE = Path(__file__).parent
CACHE = BUILD_DIR / "tests" / "vm" / "cache"

CONFIGURATIONS = ("default", "sweep", "counting", "realtime", "tiny", "scratchpad", "sanitized")
ADDRESSABLE_BYTES = {"tiny": 256 * 1024}

# These end a child that spins or sleeps for ever; they are no measure of speed.
_HANG_CPU_SECONDS = 300
_HANG_SECONDS = 600


@dataclass(frozen=True)
class Outcome:
    status: int
    stdout: str
    stderr: str


def limit_cpu_time() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (_HANG_CPU_SECONDS, _HANG_CPU_SECONDS))


def outcome_of(command: Sequence[Argument], stdin: bytes = b"", cwd: Path | None = None) -> Outcome:
    result = subprocess.run(
        command,
        input=stdin,
        cwd=cwd,
        # A sanitizer's own exit status is 1, which would pass for an uncaught exception.
        env={
            "LC_ALL": "C.UTF-8",
            "ASAN_OPTIONS": "abort_on_error=1",
            "UBSAN_OPTIONS": "abort_on_error=1:print_stacktrace=1",
        },
        capture_output=True,
        timeout=_HANG_SECONDS,
        preexec_fn=limit_cpu_time,
    )
    stdout, stderr = (
        stream.decode(errors="backslashreplace") for stream in (result.stdout, result.stderr)
    )
    return Outcome(result.returncode, stdout, stderr)


def on_vm(
    *arguments: Argument,
    configuration: str = "default",
    stdin: bytes = b"",
    cwd: Path | None = None,
) -> Outcome:
    """No input excuses a crash, so one fails the test here."""
    command = [sdevm(configuration), *arguments]
    outcome = outcome_of(command, stdin, cwd)
    if outcome.status < 0:
        raise AssertionError(
            f"signal {-outcome.status}: {' '.join(map(str, command))}\n"
            f"{outcome.stdout[-500:]}\n{outcome.stderr[:4000]}"
        )
    return outcome


def on_jdk(*arguments: Argument, stdin: bytes = b"", cwd: Path | None = None) -> Outcome:
    return outcome_of([java(), *SHORT_RUN, *NEUTRAL_SETTING, *arguments], stdin, cwd)


def on_jdk_once(inputs: Sequence[bytes], *arguments: Argument, stdin: bytes = b"") -> Outcome:
    """`on_jdk`, remembered for as long as `inputs`, the content of what it loads, stay the same."""
    record = CACHE / "jdk" / f"{digest(*inputs, *map(str, arguments), stdin)}.json"
    if not record.exists():
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(asdict(on_jdk(*arguments, stdin=stdin))))
    return Outcome(**json.loads(record.read_text()))


def can_address(configuration: str, heap: str) -> bool:
    heap_bytes = int(heap[:-1]) << {"k": 10, "m": 20}[heap[-1]]
    return heap_bytes <= ADDRESSABLE_BYTES.get(configuration, heap_bytes)
