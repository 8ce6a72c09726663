"""`./dev fuzz`: builds and runs the fuzz targets of a configured tree. README.md tells how."""

import argparse
import configparser
import glob
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
BRIEF_RUNS = 3000
HANG_SECONDS = 120


def seed_bytes(path: Path) -> bytes:
    """A folder stands for its configuration, in the form that configuration.cpp reads."""
    if not path.is_dir():
        return path.read_bytes()
    files = sorted([*path.rglob("*.idl"), *path.rglob("*.imp")])
    return b"".join(b"==> %s\n%s" % (os.fsencode(file.name), file.read_bytes()) for file in files)


def write_seeds(patterns: list[str], folder: Path) -> None:
    folder.mkdir()
    paths = []
    for pattern in patterns:
        matches = sorted(glob.glob(pattern, recursive=True))
        if not matches:
            sys.exit(f"no seed matches {pattern}")
        paths += matches
    for index, path in enumerate(paths):
        (folder / str(index)).write_bytes(seed_bytes(Path(path)))


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def survives(name: str, seconds: int | None, build: Path, scratch: Path) -> bool:
    manifest = configparser.ConfigParser(interpolation=None)
    manifest.read(build / "targets" / f"{name}.ini", encoding="utf-8")
    target = manifest["target"]
    write_seeds(list(filter(None, target["seeds"].split(";"))), scratch / "seeds")
    findings = build / "findings"
    findings.mkdir(exist_ok=True)
    options = [f"-artifact_prefix={findings}/{name}-", f"-timeout={HANG_SECONDS}"]
    options += filter(None, target["options"].split(";"))
    if (HERE / f"{name}.dict").exists():
        options.append(f"-dict={HERE / name}.dict")
    if seconds is None:
        corpus = scratch / "corpus"
        options += ["-seed=1", "-reload=0", f"-runs={target['runs'] or BRIEF_RUNS}"]
    else:
        corpus = build / "corpus" / name
        options.append(f"-max_total_time={seconds}")
    corpus.mkdir(parents=True, exist_ok=True)

    # A long run then outlives a rebuild.
    program = shutil.copy(build / "bin" / f"fuzz_{name}", scratch)
    before = cpu_seconds_of_children()
    result = subprocess.run(
        [program, *options, "-print_final_stats=1", corpus, scratch / "seeds"],
        env={**os.environ, "TMPDIR": str(scratch), "UBSAN_OPTIONS": "print_stacktrace=1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode != 0:
        progress = re.compile(r"^(#\d+\s|\s+NEW_FUNC).*\n", re.MULTILINE)
        print(progress.sub("", result.stderr), f"{name}: FAILED", sep="\n", flush=True)
        return False
    inputs = re.findall(r"number_of_executed_units: (\d+)", result.stderr)[-1]
    edges = re.findall(r" cov: (\d+)", result.stderr)[-1]
    spent = cpu_seconds_of_children() - before
    print(f"{name}: {inputs} inputs, {edges} edges, {spent:.0f} CPU seconds, no fault", flush=True)
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    names = sorted(path.stem for path in (build / "targets").glob("*.ini"))
    words = sys.argv[2:]
    parser = argparse.ArgumentParser(prog="./dev fuzz")
    parser.add_argument("name", choices=[*names, "all"])
    parser.add_argument("seconds", nargs="?", type=int)
    arguments = parser.parse_args(words if words and not words[0].isdigit() else ["all", *words])
    chosen = names if arguments.name == "all" else [arguments.name]

    programs = [f"fuzz_{name}" for name in chosen]
    if subprocess.run(["cmake", "--build", build, "--target", *programs]).returncode != 0:
        return 1
    results = []
    for name in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            results.append(survives(name, arguments.seconds, build, Path(scratch)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
