"""The man page, the pkg-config file, and the packages that CPack makes."""

import functools
import re
import shlex
import shutil
from pathlib import Path

import pytest
from consumer import Consumer
from sde_java import javac
from sde_testing import BUILD_DIR, SOURCE_DIR, find_program, run, sdec

VERSION = sdec("--version").stdout.split()[1]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "--config", BUILD_DIR / "CPackConfig.cmake", "-B", folder)
    return folder


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-zA-Z][\w-]*", text))


def choices_in(text):
    return {frozenset(re.split("[,|]", one)) for one in re.findall(r"(?:[a-z]+[,|])+[a-z]+", text)}


def test_man_page_has_just_the_commands_and_options_of_the_help(prefix):
    shown = run("man", "--warnings", "-M", prefix / "share/man", "sdec", env={"LC_ALL": "C"})
    assert shown.stderr == ""
    parts = re.split(r"^(?:   sdec (\w+).*|([A-Z ]+))$", shown.stdout, flags=re.MULTILINE)
    sections = {command or title: text for command, title, text in zip(*[iter(parts[1:])] * 3)}

    def tags(section):
        return " ".join(re.findall(r"^ {7}(-\S.*?)(?:  |$)", sections[section], re.MULTILINE))

    overview, listing = sdec("--help").stdout.split("Subcommands:")
    commands = re.findall(r"^  (\w+)", listing, re.MULTILINE)
    assert {name for name in sections if name.islower()} == set(commands)
    assert options_in(tags("OPTIONS")) == options_in(overview)
    sharers = sections["CONFIGURATION OPTIONS"].split(".")[0]
    for command in commands:
        documented = tags(command) + " -h --help "
        documented += tags("CONFIGURATION OPTIONS") if command in sharers else ""
        usage = sdec(command, "--help").stdout
        offered = " ".join(re.findall(r"^ +(-\S.*?)(?:  |$)", usage, re.MULTILINE))
        assert options_in(documented) == options_in(offered), command
        assert choices_in(documented) == choices_in(offered.lower()), command


def test_pkg_config_finds_the_moved_sdec(prefix):
    def ask(*options, status=0):
        environment = {"PKG_CONFIG_LIBDIR": str(prefix / "share/pkgconfig")}
        return run("pkg-config", *options, "sde", env=environment, status=status).stdout.strip()

    assert ask("--modversion") == VERSION
    ask("--atleast-version=99", status=1)
    (path,) = shlex.split(ask("--variable=sdec"))
    assert Path(path).resolve() == (prefix / "bin/sdec").resolve()


def assert_builds_a_sample(prefix, folder):
    project = Consumer(folder, prefix, "Ninja")
    shutil.copytree(SOURCE_DIR / "samples/protocols", project.source)
    project.configure()
    log = project.build("--verbose")
    assert str(prefix / "bin/sdec") in log
    assert str(SOURCE_DIR / "cmake") not in log and str(BUILD_DIR / "bin") not in log
    programs = [path for path in project.binary.iterdir() if path.is_file() and not path.suffix]
    assert [path for path in programs if not path.name.startswith(".") and run(path).stdout]


def test_tarball_works_wherever_it_is_unpacked(packages, tmp_path):
    (tarball,) = packages.glob(f"sde-{VERSION}-*.tar.gz")
    run("tar", "-xf", tarball, "-C", tmp_path)
    (prefix,) = tmp_path.iterdir()
    assert_builds_a_sample(prefix, tmp_path)


def test_debian_package_installs_works_and_leaves_nothing_behind(packages, tmp_path):
    (package,) = packages.glob(f"sde_{VERSION}_*.deb")
    needed = re.findall(r"(?:^|, )([^ ,\n]+)", run("dpkg-deb", "-f", package, "Depends").stdout)
    assert "libc6" in needed
    assert [name for name in needed if not re.match("z?lib", name) or "java" in name] == []

    root = tmp_path / "root"
    (root / "var/lib/dpkg/updates").mkdir(parents=True)
    # This root has no other package, so the libraries are the machine's own.
    dpkg = ["dpkg", f"--root={root}", f"--log={tmp_path / 'log'}"]
    dpkg += ["--force-not-root", "--force-depends", "--force-bad-path"]
    run(*dpkg, "--install", package)
    assert run(*dpkg, "--verify", "sde").stdout == ""
    for path in ("share/man/man1/sdec.1", "share/pkgconfig/sde.pc", "share/doc/sde/docs/build.md"):
        assert (root / "usr" / path).is_file()
    assert_builds_a_sample(root / "usr", tmp_path)
    run(*dpkg, "--purge", "sde")
    assert not (root / "usr").exists()


def output_needing_nothing_else(folder, program, *arguments):
    """Runs in `folder` with no environment, and watches every file that the program asks for."""
    log = folder.parent / "calls"
    tracer = [find_program("strace"), "--follow-forks", "--trace=%file", f"--output={log}"]
    output = run("env", "-i", *tracer, program, *arguments, cwd=folder)
    named = re.findall(r'^\d+ +\w+\([^"\n]*"([^"]+)"', log.read_text(), re.MULTILINE)
    paths = {(folder / path).resolve() for path in named}
    assert program.resolve() in paths
    system = re.compile(r"/(etc|proc|sys|dev|(usr/)?lib(64)?)/(?!jvm)")
    own = [folder.resolve(), program.resolve().parents[1]]
    for path in paths - {parent for place in own for parent in place.parents}:
        assert system.match(str(path)) or any(map(path.is_relative_to, own)), path
    return output.stdout


def test_installed_sdec_needs_no_source_tree(prefix, tmp_path):
    folder = tmp_path / "work"
    folder.mkdir()
    installed = functools.partial(output_needing_nothing_else, folder, prefix / "bin/sdec")
    files = ["numbers.idl", "numbers_array.imp"]
    installed("init", ".")
    installed("generate", *files, "-o", ".", "--gdb")
    assert "sde_heap" in (folder / "sde.h").read_text()
    assert "numbers.stack" in installed("layout", *files, "--format=html")


def test_installed_sdevm_needs_no_jdk_and_no_source_tree(prefix, tmp_path):
    folder = tmp_path / "work"
    javac([SOURCE_DIR / "tests/vm/programs/Hello.java"], folder)
    machines = sorted((prefix / "bin").glob("sdevm*"))
    assert machines[0].name == "sdevm"
    for machine in machines:
        output = output_needing_nothing_else(folder, machine, "-Xmx64k", "-cp", ".", "Hello")
        assert output == "Hello, world!\n"
