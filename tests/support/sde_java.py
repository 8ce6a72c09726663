"""The JDK that sdevm is compared with, and what the VM's tests and benchmarks do with it.

Run as a script, it installs a JDK under the build folder if there is none.
"""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from sde_testing import BUILD_DIR, Argument, run

JDK_VERSION = 25
CONDA_PREFIX = BUILD_DIR / "jdk"
SYSTEM_JDKS = Path("/usr/lib/jvm")
SYSTEM_JARS = Path("/usr/share/java")
JZLIB = SYSTEM_JARS / "jzlib.jar"
COMMONS_CODEC = SYSTEM_JARS / "commons-codec.jar"

# For runs of a second or so, in which the optimising compiler and parallel collectors only cost.
SHORT_RUN = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
# What sdevm assumes, and a JDK takes from its surroundings.
NEUTRAL_SETTING = (
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
)


def is_jdk(home: Path, version: int) -> bool:
    release = home / "release"
    return (
        (home / "bin" / "javac").is_file()
        and release.is_file()
        and f'JAVA_VERSION="{version}' in release.read_text()
    )


def find_jdk(version: int) -> Path | None:
    named = [Path(os.environ[name]) for name in ("SDE_JDK", "JAVA_HOME") if name in os.environ]
    homes = [*named, *sorted(SYSTEM_JDKS.glob("*")), CONDA_PREFIX / "lib" / "jvm"]
    return next((home for home in homes if is_jdk(home, version)), None)


def missing_jdk(version: int) -> str:
    return (
        f"sdevm is compared with JDK {version}, and there is none in {SYSTEM_JDKS}. "
        "Install one and set SDE_JDK to its folder, or put micromamba on PATH, "
        f"and ./dev will install JDK {JDK_VERSION} from conda-forge in {CONDA_PREFIX}."
    )


@functools.cache
def jdk(version: int = JDK_VERSION) -> Path:
    home = find_jdk(version)
    if home is None:
        raise AssertionError(missing_jdk(version))
    return home


def java() -> Path:
    return jdk() / "bin" / "java"


def sdevm(configuration: str = "default") -> Path:
    if configuration == "sanitized":
        return BUILD_DIR / "tests" / "vm" / "sdevm-sanitized"
    suffix = "" if configuration == "default" else f"-{configuration}"
    return BUILD_DIR / "bin" / f"sdevm{suffix}"


def javac(
    sources: Iterable[Path], output: Path, *options: Argument, release: int = JDK_VERSION
) -> None:
    # Java 7 is the oldest that sdevm loads, and no javac after JDK 19's writes it.
    home = jdk(17 if release == 7 else JDK_VERSION)
    run(
        home / "bin" / "javac",
        *(f"-J{option}" for option in SHORT_RUN),
        *("--release", str(release), "-encoding", "UTF-8", "-proc:none", "-nowarn"),
        "-d",
        output,
        *options,
        *sources,
    )


def digest(*parts: str | bytes) -> str:
    """Names a result after all that it was made from, the JDK included."""
    return hashlib.sha256(repr([(jdk() / "release").read_text(), *parts]).encode()).hexdigest()[:24]


def compiled(
    sources: Iterable[Path], output: Path, *options: Argument, release: int = JDK_VERSION
) -> Path:
    """Makes `output` hold the classes of `sources`, calling javac only if they have changed."""
    files = sorted(sources)
    stamp = output / digest(str(release), *map(str, options), *map(Path.read_bytes, files))
    if not stamp.exists():
        shutil.rmtree(output, ignore_errors=True)
        javac(files, output, *options, release=release)
        stamp.touch()
    return output


def write_jar(
    path: Path, entries: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED
) -> Path:
    """The same entries give the same bytes, since no entry has a date."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as jar:
        for name, content in entries.items():
            jar.writestr(zipfile.ZipInfo(name), content, compression)
    return path


def install_jdk_if_missing() -> None:
    if find_jdk(JDK_VERSION):
        return
    if not shutil.which("micromamba"):
        sys.exit(missing_jdk(JDK_VERSION))
    print(f"installing JDK {JDK_VERSION} from conda-forge in {CONDA_PREFIX}", file=sys.stderr)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(CONDA_PREFIX)]
    channel = ["--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *channel, f"openjdk={JDK_VERSION}"], check=True)


if __name__ == "__main__":
    install_jdk_if_missing()
