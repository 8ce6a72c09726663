"""The pre-loader: what an image holds, what it leaves out, and which images are refused."""

import gzip
import os
import random
import shutil

import pytest
from differential import PROGRAMS, assert_behaves_as_on_jdk, classes
from fixture_classes import class_files
from machines import CACHE, CONFIGURATIONS, HERE, can_address, on_jdk_once, on_vm
from sde_java import compiled, write_jar
from sde_testing import TEST_ALL

FIXTURES = HERE / "fixtures" / "images"
FIRMWARE_OUTPUT = "Derived.used\nBase.hidden\nNamed.name\nfalse\n"
# In the header.
FORMAT = slice(4, 8)
CHECKSUM_END = 16


def fixtures():
    return compiled(FIXTURES.glob("*.java"), CACHE / "images", release=17)


def expected_output(*arguments):
    inputs = class_files(fixtures(), "*").values()
    return on_jdk_once(list(inputs), "-cp", fixtures(), *arguments).stdout


def preload(image, *arguments, configuration="default"):
    outcome = on_vm("--preload", "-o", image, *arguments, configuration=configuration)
    assert outcome.status == 0, outcome.stderr
    return image


def firmware(folder, *options, configuration="default"):
    arguments = ["-cp", fixtures(), *options, "Firmware"]
    return preload(folder / "firmware.img", *arguments, configuration=configuration)


def output_of(image, *arguments, configuration="default"):
    outcome = on_vm("-Xmx64k", "--image", image, *arguments, configuration=configuration)
    assert outcome.status == 0, outcome.stderr
    return outcome.stdout


def program_cases():
    for name, program in PROGRAMS.items():
        able = [each for each in CONFIGURATIONS if can_address(each, program.markers["heap"])]
        # A sanitized pre-loader is slow, and the tests below use it.
        quick = [each for each in able if each != "sanitized"]
        for configuration in able if TEST_ALL else random.Random(name).sample(quick, 1):
            yield name, configuration


@pytest.mark.parametrize("name, configuration", list(program_cases()))
def test_programs(tmp_path, name, configuration):
    image = preload(tmp_path / "app.img", "-cp", classes(), name, configuration=configuration)
    options = ["--image", str(image)]
    assert_behaves_as_on_jdk(PROGRAMS[name], configuration, *options, class_path=tmp_path)


@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_an_image_runs_its_main_class_with_no_class_file(tmp_path, configuration):
    image = firmware(tmp_path, configuration=configuration)
    assert output_of(image, "-Xstress", configuration=configuration) == FIRMWARE_OUTPUT


def test_what_nothing_reaches_is_left_out_unless_it_is_kept(tmp_path):
    names = [b"java/util/BitSet", b"toOctalString", b"toBinaryString", b"Base.unused"]

    def found(*options):
        content = firmware(tmp_path, *options).read_bytes()
        return [name in content for name in names]

    assert found() == [False, False, False, False]
    assert found("--keep", "java.util.BitSet") == [True, False, False, False]
    assert found("--keep", "java.lang.Long.toOctalString") == [False, True, False, False]
    assert found("--keep", "Firmware$Base") == [False, False, False, True]


def test_an_omitted_method_takes_its_callees_along_and_throws(tmp_path):
    image = firmware(tmp_path, "--omit", "Firmware$Derived.used")
    assert b"Derived.used" not in image.read_bytes()
    outcome = on_vm("--image", image)
    assert (outcome.status, outcome.stdout) == (1, "")
    assert "NoSuchMethodError: Firmware$Derived.used(" in outcome.stderr
    assert "(Firmware.java:" in outcome.stderr


def test_a_stripped_image_has_traces_without_lines(tmp_path):
    image = firmware(tmp_path, "--strip", "--omit", "Firmware$Derived.used")
    assert b".java" not in image.read_bytes()
    assert "at Firmware.main(Unknown Source)" in on_vm("--image", image).stderr


def test_the_same_classes_give_the_same_image_wherever_they_and_the_machine_lie(tmp_path):
    first = firmware(tmp_path).read_bytes()
    entries = {"META-INF/MANIFEST.MF": b"Main-Class: Firmware\n", **class_files(fixtures(), "*")}
    jar = write_jar(tmp_path / "app.jar", entries)
    assert firmware(tmp_path, "-Xmx64k", "-XX:MaxMetaspaceSize=9m").read_bytes() == first
    assert firmware(tmp_path, configuration="sanitized").read_bytes() == first
    assert preload(tmp_path / "jar.img", "-jar", jar).read_bytes() == first


def test_an_image_may_be_followed_by_erased_flash(tmp_path):
    """The machine's memory then lies at another distance from the image, which is read-only."""
    image = firmware(tmp_path)
    image.write_bytes(image.read_bytes() + b"\xff" * 300_001)
    assert output_of(image) == FIRMWARE_OUTPUT


def refusal(image, configuration="default"):
    outcome = on_vm("--image", image, configuration=configuration)
    assert (outcome.status, outcome.stdout) == (1, "")
    assert image.name in outcome.stderr
    return outcome.stderr


def test_a_changed_bit_is_refused(tmp_path):
    image = firmware(tmp_path)
    whole = image.read_bytes()
    chance = random.Random(1)
    for place in [*range(CHECKSUM_END + 4), *chance.sample(range(len(whole)), 30), len(whole) - 1]:
        changed = bytearray(whole)
        changed[place] ^= 1 << chance.randrange(8)
        image.write_bytes(changed)
        cause = "has format" if FORMAT.start <= place < FORMAT.stop else "damaged"
        assert cause in refusal(image)


def test_a_truncated_image_is_refused(tmp_path):
    image = firmware(tmp_path)
    whole = image.read_bytes()
    for size in (0, 3, CHECKSUM_END, 1000, len(whole) - 1):
        image.write_bytes(whole[:size])
        cause = f"has {size} of its {len(whole)} bytes" if size >= 1000 else "not an image"
        assert cause in refusal(image, "sanitized")


def test_a_later_format_is_refused_with_both_numbers(tmp_path):
    image = firmware(tmp_path)
    content = bytearray(image.read_bytes())
    ours = format_of(content)
    content[FORMAT] = (ours + 1).to_bytes(4, "little")
    image.write_bytes(content)
    assert f"has format {ours + 1}, and this machine reads format {ours}" in refusal(image)


def test_a_missing_image_is_refused(tmp_path):
    assert "cannot read" in refusal(tmp_path / "absent.img")


@pytest.mark.parametrize("maker", ["default", "sweep", "counting", "realtime", "tiny"])
def test_an_image_is_for_one_object_model_and_one_collector(tmp_path, maker):
    image = firmware(tmp_path, configuration=maker)
    for runner in CONFIGURATIONS:
        if maker == ("default" if runner in ("scratchpad", "sanitized") else runner):
            assert output_of(image, configuration=runner) == FIRMWARE_OUTPUT
        else:
            assert "for another configuration" in refusal(image, runner)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["Absent"], "Absent"),
        (["--keep", "Firmware.absent", "Firmware"], "no class or method Firmware.absent"),
        (["--keep", "no.such.Type", "Firmware"], "no class or method no.such.Type"),
        (["--omit", "Firmware.absent", "Firmware"], "no class or method Firmware.absent"),
        ([], "needs a main class"),
        (["-XX:MaxMetaspaceSize=100k", "Firmware"], "OutOfMemoryError"),
    ],
)
def test_a_failure_names_its_cause_and_keeps_the_older_image(tmp_path, arguments, cause):
    image = tmp_path / "app.img"
    image.write_text("older")
    outcome = on_vm("--preload", "-o", image, "-cp", fixtures(), *arguments)
    assert outcome.status == 1 and cause in outcome.stderr
    assert image.read_text() == "older" and list(tmp_path.iterdir()) == [image]


def test_a_missing_class_is_a_warning_and_throws_when_it_is_reached(tmp_path):
    folder = shutil.copytree(fixtures(), tmp_path / "classes")
    (folder / "Firmware$Idle.class").unlink()
    made = on_vm("--preload", "-o", tmp_path / "app.img", "-cp", folder, "Firmware")
    ran = on_vm("--image", tmp_path / "app.img")
    assert (made.status, ran.status) == (0, 1) and ran.stdout.startswith("Derived.used\n")
    for outcome in (made, ran):
        assert "NoClassDefFoundError: Firmware$Idle" in outcome.stderr


@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_a_class_file_loads_beside_an_image(tmp_path, configuration):
    image = firmware(tmp_path, configuration=configuration)
    cases = ["Late", "override", "inheritedDefault", "ownDefault"]
    output = output_of(image, "-cp", fixtures(), *cases, configuration=configuration)
    assert output == expected_output(*cases)


# Late's cases, and the method that each needs.
LEFT_OUT = {
    "library": "java.lang.Long.toOctalString",
    "virtual": "Firmware$Base.unused",
    "super": "Firmware$Derived.unused",
    "hiding": "Firmware$Derived.hidden",
    "default": "Firmware$Named.title",
    "classBeforeDefault": "Firmware$Base.shadow",
    "classBeforeDefaultByInterface": "Firmware$Base.shadow",
    "classBeforeDefaultBySuper": "Firmware$Base.shadow",
    "initialiser": "Firmware$Idle.<clinit>",
}


@pytest.mark.parametrize("configuration", ["default", "sanitized"])
def test_a_later_class_never_gets_another_method_for_one_that_was_left_out(tmp_path, configuration):
    image = firmware(tmp_path)
    output = output_of(image, "-cp", fixtures(), "Late", *LEFT_OUT, configuration=configuration)
    for line, method in zip(output.splitlines(), LEFT_OUT.values(), strict=True):
        assert line.startswith("left out: ") and f".{method.split('.')[-1]}(" in line


def test_a_later_class_can_call_what_was_kept(tmp_path):
    image = firmware(tmp_path, *(word for name in LEFT_OUT.values() for word in ("--keep", name)))
    cases = ["Late", *LEFT_OUT]
    assert output_of(image, "-cp", fixtures(), *cases) == expected_output(*cases)


def format_of(content):
    return int.from_bytes(content[FORMAT], "little")


def test_stored_images_still_run(tmp_path):
    """One is stored for each format. SDE_STORE_IMAGE=1 writes that of the present one."""
    image = preload(tmp_path / "app.img", "-cp", fixtures(), "Stored")
    present = FIXTURES / f"format-{format_of(image.read_bytes())}.img.gz"
    if os.environ.get("SDE_STORE_IMAGE") == "1":
        present.write_bytes(gzip.compress(image.read_bytes(), mtime=0))
    for stored in {present, *FIXTURES.glob("format-*.img.gz")}:
        image.write_bytes(gzip.decompress(stored.read_bytes()))
        assert output_of(image) == expected_output("Stored"), stored.name
