"""The launcher: class paths, jars and their manifests, options, and exit statuses."""

import re
import shutil
import zipfile

import pytest
from differential import classes
from fixture_classes import changed_classes, class_files, original_classes
from machines import on_jdk, on_vm
from sde_java import write_jar

MANIFEST = "META-INF/MANIFEST.MF"
MAIN_CLASS = "Manifest-Version: 1.0\nMain-Class: app.Echo\n"


@pytest.fixture
def folder(tmp_path):
    """Holds the application in old/, and a newer Helper alone in new/ and in jars."""
    shutil.copytree(original_classes() / "app", tmp_path / "old" / "app")
    shutil.copytree(changed_classes() / "app", tmp_path / "new" / "app")
    helper = class_files(changed_classes(), "app/*")
    for name in ("new.jar", "lib/new.jar", "lib/café au lait.jar"):
        write_jar(tmp_path / name, helper)
    write_jar(tmp_path / "lib" / "chain.jar", {MANIFEST: b"Class-Path: chain.jar new.jar\n"})
    return tmp_path


def application(folder, manifest, pattern="app/*", compression=zipfile.ZIP_DEFLATED):
    entries = {MANIFEST: manifest.encode(), **class_files(original_classes(), pattern)}
    return write_jar(folder / "app.jar", entries, compression)


def same_as_jdk(*arguments, cwd):
    ours, theirs = on_vm(*arguments, cwd=cwd), on_jdk(*arguments, cwd=cwd)
    assert (ours.status, ours.stdout) == (theirs.status, theirs.stdout), ours.stderr
    return ours


@pytest.mark.parametrize(
    "options, helper",
    [
        ("-cp old:new", 1),
        ("-classpath new:old", 2),
        ("--class-path new.jar:old/", 2),
        ("-cp absent:absent.jar::old", 1),
        ("-cp new -cp old", 1),
        ("-cp lib/chain.jar:old", 2),
        ("-cp lib/*:old", 2),
        ("-Xmx8M -Xss512K -cp old", 1),
        ("-Xmx8388608 -cp old", 1),
        ("-Xmx1g -cp old", 1),
    ],
)
def test_class_paths_and_sizes(folder, options, helper):
    assert same_as_jdk(*options.split(), "app.Echo", cwd=folder).stdout == f"helper {helper}\n"


@pytest.mark.parametrize("name", ["app.Echo", "app/Echo", "app.InheritsMain"])
def test_the_class_path_is_the_current_folder_by_default(folder, name):
    assert same_as_jdk(name, cwd=folder / "old").status == 0


@pytest.mark.parametrize("argument, status", [("0", 0), ("3", 3), ("-1", 255), ("no number", 1)])
def test_exit_statuses(folder, argument, status):
    assert same_as_jdk("-cp", "old", "app.Echo", argument, "-jar", cwd=folder).status == status


@pytest.mark.parametrize(
    "command_line, cause",
    [
        ("-cp old app.Absent", "app.Absent"),
        ("-cp old app.Echo.class", "app.Echo.class"),
        ("-cp old/app Echo", "app.Echo"),
        ("-cp old app.NoMain", "main"),
        ("-cp old app.PrivateMain", "main"),
        ("-cp old app.FailsToInitialise", "ExceptionInInitializerError"),
        ("-jar absent.jar", "absent.jar"),
        ("-jar old", "old"),
        ("-jar new.jar", "new.jar"),
        ("-jar lib/chain.jar", "chain.jar"),
        ("-jar old/app/Echo.class", "Echo.class"),
    ],
)
def test_a_failure_to_start_names_its_cause(folder, command_line, cause):
    outcome = same_as_jdk(*command_line.split(), cwd=folder)
    assert outcome.status == 1
    assert re.search(cause, outcome.stderr)


@pytest.mark.parametrize(
    "command_line, advice",
    [
        ("-cp old app.Echo.class", "drop .class"),
        ("Echo.java", "compile it with javac"),
        ("new.jar", "use -jar new.jar"),
        ("app.img", "use --image app.img"),
        ("-cp old:new app.Absent", "app.Absent on the class path 'old:new'"),
        ("-cp old app.NoMain", "Error: main class app.NoMain has no method public static"),
        ("--image absent.img", "absent.img: No such file"),
        ("--preload -o app.img -cp old app.NoMain", "app.NoMain has no method public static"),
        ("--preload -o app.img -cp old app.PrivateMain", "PrivateMain has no method public static"),
        ("--preload -cp old app.Echo -o app.img", "options go before the class"),
        ("--preload -o app.img -Dk=v -cp old app.Echo", "give -D when it is run"),
    ],
)
def test_a_common_slip_gets_advice(folder, command_line, advice):
    outcome = on_vm(*command_line.split(), cwd=folder)
    assert outcome.status == 1 and advice in outcome.stderr
    assert not (folder / "app.img").exists()


@pytest.mark.parametrize("output", ["app.jar", "new.jar", "old/app/Echo.class"])
def test_an_image_replaces_only_an_image(folder, output):
    application(folder, MAIN_CLASS + "Class-Path: new.jar\n")
    before = (folder / output).read_bytes()
    outcome = on_vm("--preload", "-o", output, "-jar", "app.jar", cwd=folder)
    assert outcome.status == 1 and "is not an image" in outcome.stderr
    assert (folder / output).read_bytes() == before
    for _ in range(2):
        assert on_vm("--preload", "-o", "app.img", "-jar", "app.jar", cwd=folder).status == 0


@pytest.mark.parametrize(
    "options", ["-bogus", "-Xmx", "-Xmx12q", "-Xmx-1", "-Xmx1.5m", "-Xmx" + "9" * 20, "-Xssk"]
)
def test_a_bad_option_is_named_and_nothing_runs(folder, options):
    outcome = on_vm(options, "-cp", "old", "app.Echo", cwd=folder)
    assert outcome.status != 0 and outcome.stdout == ""
    assert options in outcome.stderr


@pytest.mark.parametrize("command_line", ["", "-cp", "-jar", "-cp old"])
def test_an_unfinished_command_line_fails(folder, command_line):
    outcome = on_vm(*command_line.split(), cwd=folder)
    assert outcome.status != 0 and outcome.stderr


@pytest.mark.parametrize(
    "manifest",
    [
        MAIN_CLASS,
        MAIN_CLASS.replace("\n", "\r\n") + "\r\n",
        MAIN_CLASS.replace("\n", "\r"),
        MAIN_CLASS.replace("app.Echo", "ap\r\n p.Ec\n ho"),
        MAIN_CLASS.replace("Main-Class", "MAIN-class"),
        MAIN_CLASS.replace("Echo", "Echo  "),
        "Not-Main-Class: app.NoMain\n" + MAIN_CLASS + "\nName: app/\nMain-Class: app.NoMain\n",
    ],
)
def test_manifests(folder, manifest):
    application(folder, manifest)
    outcome = same_as_jdk("-cp", "new", "-jar", "app.jar", "7", "-cp", cwd=folder)
    assert (outcome.status, outcome.stdout) == (7, "7\n-cp\nhelper 1\n")


@pytest.mark.parametrize(
    "class_path",
    ["new/", "absent.jar  lib/ne\r\n w.jar", "lib/chain.jar", "lib/caf%C3%A9%20au%20lait.jar"],
)
def test_a_manifests_class_path_starts_from_its_jar(folder, class_path):
    application(folder, f"{MAIN_CLASS}Class-Path: {class_path}\n", "app/Echo")
    assert same_as_jdk("-jar", "../app.jar", cwd=folder / "old").stdout == "helper 2\n"


def test_a_jar_may_be_stored_and_have_a_comment_and_a_script_before_it(folder):
    jar = application(folder, MAIN_CLASS, compression=zipfile.ZIP_STORED)
    with zipfile.ZipFile(jar, "a") as archive:
        archive.comment = b"a comment"
    jar.write_bytes(b"#!/bin/sh\n" + jar.read_bytes())
    assert same_as_jdk("-jar", jar, cwd=folder).stdout == "helper 1\n"


def set_major_version(path, major):
    content = path.read_bytes()
    path.write_bytes(content[:6] + major.to_bytes(2, "big") + content[8:])


@pytest.mark.parametrize("major", [45, 50])
def test_a_class_older_than_java_7_is_refused_with_the_reason(folder, major):
    set_major_version(folder / "old" / "app" / "Helper.class", major)
    outcome = on_vm("-cp", "old", "app.Echo", "0", cwd=folder)
    assert (outcome.status, outcome.stdout) == (1, "0\n")
    assert re.search(r"UnsupportedClassVersionError.*Helper.*Java 7", outcome.stderr)


def test_a_class_of_a_future_version_loads(folder):
    set_major_version(folder / "old" / "app" / "Helper.class", 80)
    assert on_vm("-cp", "old", "app.Echo", cwd=folder).stdout == "helper 1\n"


def test_xss_bounds_the_depth_of_recursion():
    assert on_vm("-Xss8k", "-cp", classes(), "StackOverflows").stdout.count("504991") == 0
    assert on_vm("-Xss1m", "-cp", classes(), "StackOverflows").stdout.count("504991") == 1
