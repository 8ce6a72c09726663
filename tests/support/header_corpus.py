"""Real types to measure: those of CPython's and Tcl's installed headers, internal ones included."""

from dataclasses import dataclass
from pathlib import Path

from sde_testing import Argument, find_compiler, run

INCLUDE_DIR = Path("/usr/include")
KEEP_EVERY_TYPE = ("-g", "-fno-eliminate-unused-debug-types")


@dataclass(frozen=True)
class Project:
    name: str
    # One translation unit that includes the headers.
    source: str
    flags: tuple[Argument, ...]

    def compile(self, folder: Path) -> Path:
        source = folder / f"{self.name}.c"
        source.write_text(self.source, encoding="utf-8")
        built = source.with_suffix(".o")
        run(find_compiler(), *KEEP_EVERY_TYPE, *self.flags, "-c", source, "-o", built)
        return built


def _find_header(pattern: str, package: str) -> Path:
    found = sorted(INCLUDE_DIR.glob(pattern))
    if not found:
        raise AssertionError(f"this needs {INCLUDE_DIR / pattern}, from the package {package}")
    return found[-1]


def _including(headers: list[Path]) -> str:
    return "".join(f'#include "{header}"\n' for header in headers if header.exists())


def cpython() -> Project:
    main = _find_header("python3*/Python.h", "python3-dev")
    folder = main.parent
    optional = ("datetime.h", "frameobject.h", "marshal.h", "structmember.h")
    headers = [main, *(folder / name for name in optional), *sorted(folder.glob("internal/*.h"))]
    flags = ("-DPy_BUILD_CORE", f"-I{folder}", f"-I{folder / 'internal'}")
    return Project("cpython", _including(headers), flags)


def tcl() -> Project:
    main = _find_header("tcl*/tcl-private/generic/tclInt.h", "tcl-dev")
    folder = main.parent
    optional = ("Compile", "FileSystem", "IO", "OOInt", "Parse", "Regexp", "StringRep", "TomMath")
    headers = [main, *(folder / f"tcl{name}.h" for name in optional)]
    flags = ("-DHAVE_UNISTD_H", f"-I{folder}", f"-I{folder.parent / 'unix'}")
    return Project("tcl", _including(headers), flags)
