"""JSON reports of small specifications, and their differences."""

from pathlib import Path

from sde_testing import Result, sdec, write_files

# An .idl's text, or that and the options or the .imp's text that go with it.
Version = str | tuple[str, str]


def write_report(folder: Path, version: Version) -> Path:
    idl, more = (version, "") if isinstance(version, str) else version
    options = more.split() if more.startswith("--") else []
    files = {"m.idl": idl, **({"m.imp": more} if more and not options else {})}
    if "--target" not in options:
        options += ["--target", "x86_64"]
    report = folder / "report.json"
    paths = write_files(folder, files)
    report.write_text(sdec("layout", *paths, *options, "--format", "json").stdout)
    return report


def diff(folder: Path, old: Version, new: Version, status: int) -> Result:
    reports = write_report(folder / "old", old), write_report(folder / "new", new)
    return sdec("diff", *reports, status=status)
