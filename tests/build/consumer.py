"""A user's CMake project, which a test writes, builds and edits."""

import time
from collections.abc import Mapping
from pathlib import Path

from sde_testing import run, write_files

# Sixteen bytes when compact and 24 as in C, on a processor that aligns u64 to 8.
RECORD = "typedef record { u8 a; u64 b; u8 c; }\n"

APPLICATION = """
add_executable(app main.c)
target_link_libraries(app PRIVATE types)
"""


def printing(header: str, expression: str) -> str:
    """A C program that prints one integer."""
    return f"""
        #include <stdio.h>
        #include "{header}"
        int main(void) {{
          printf("%d", (int)({expression}));
          return 0;
        }}
    """


def unwrapped(message: str) -> str:
    """CMake breaks the lines of an error wherever it likes."""
    return " ".join(message.split())


class Consumer:
    def __init__(self, root: Path, prefix: Path, generator: str) -> None:
        self.source = root / "source"
        self.binary = root / "binary"
        self._prefix = prefix
        self._generator = generator

    def describe(
        self,
        commands: str,
        languages: str = "C",
        obtain: str = "find_package(sde REQUIRED)",
    ) -> None:
        heading = f"cmake_minimum_required(VERSION 3.21)\nproject(consumer {languages})\n"
        self.write({"CMakeLists.txt": f"{heading}{obtain}\n{commands}\n"})

    def write(self, files: Mapping[str, str]) -> None:
        self._wait_for_a_later_timestamp()
        write_files(self.source, files)

    def configure(self, *options: str, status: int = 0) -> str:
        folders = ["-S", str(self.source), "-B", str(self.binary)]
        common = ["-G", self._generator, "-Werror=dev", f"-DCMAKE_PREFIX_PATH={self._prefix}"]
        result = run("cmake", *folders, *common, *options, status=status)
        return unwrapped(result.stdout + result.stderr)

    def build(self, *options: str) -> str:
        return run("cmake", "--build", self.binary, *options).stdout

    def failed_build(self) -> str:
        result = run("cmake", "--build", self.binary, status=None)
        assert result.returncode != 0, result.stdout
        return result.stdout + result.stderr

    def output(self, program: str = "app") -> str:
        """Builds once, then runs the program."""
        self.build()
        return run(self.binary / program).stdout

    def assert_next_build_does_nothing(self) -> None:
        log = self.build()
        for step in ("Generating", "Building", "Linking", "Configuring"):
            assert step not in log, log

    def _wait_for_a_later_timestamp(self) -> None:
        """A build tool misses an edit made within the same tick of the file system's clock."""
        if not self.source.exists():
            return
        clock = self.source / "clock"
        clock.touch()
        start = clock.stat().st_mtime_ns
        while clock.stat().st_mtime_ns == start:
            time.sleep(0.002)
            clock.touch()
