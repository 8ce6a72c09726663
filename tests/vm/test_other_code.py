"""Code that was compiled elsewhere: Debian's jars, and classes whose library has since changed."""

import random
import zlib

import pytest
from assembler import assemble
from differential import assert_same_text
from fixture_classes import LIBRARY_JARS, changed_classes, class_files, original_classes
from machines import CONFIGURATIONS, can_address, on_jdk, on_jdk_once, on_vm
from sde_java import COMMONS_CODEC, JZLIB, write_jar
from sde_testing import TEST_ALL

ROOMY_CONFIGURATIONS = [name for name in CONFIGURATIONS if can_address(name, "16m")]


def text_and_noise(size):
    chooser = random.Random(size)
    words = [chooser.randbytes(chooser.randint(2, 9)) for _ in range(3000)]
    text = b" ".join(chooser.choices(words, k=size // 5))
    return text[: size * 7 // 8] + bytes(size // 16) + chooser.randbytes(size // 16)


def run_libraries(task, data, configuration):
    inputs = [path.read_bytes() for path in (JZLIB, COMMONS_CODEC)]
    inputs += class_files(original_classes(), "Libraries").values()
    command_line = ["-Xmx16m", "-cp", f"{original_classes()}:{LIBRARY_JARS}", "Libraries", task]
    expected = on_jdk_once(inputs, *command_line, stdin=data)
    actual = on_vm(*command_line, configuration=configuration, stdin=data)
    assert (actual.status, expected.status) == (0, 0), actual.stderr + expected.stderr
    assert_same_text(actual.stdout, expected.stdout, task)
    return actual.stdout.splitlines()


@pytest.mark.parametrize("configuration", ROOMY_CONFIGURATIONS)
@pytest.mark.parametrize("task", ["deflate", "gzip"])
def test_jzlib_gives_the_same_bytes(task, configuration):
    is_whole = TEST_ALL or (task, configuration) == ("deflate", "default")
    data = text_and_noise(1 << 20 if is_whole else 1 << 15)
    packed, is_restored = run_libraries(task, data, configuration)
    assert zlib.decompress(bytes.fromhex(packed), wbits=zlib.MAX_WBITS + 32) == data
    assert is_restored == "true"


@pytest.mark.parametrize("configuration", ROOMY_CONFIGURATIONS)
def test_commons_codec_gives_the_same_hashes(configuration):
    assert len(run_libraries("hash", text_and_noise(1 << 15), configuration)) == 41


CULPRITS = {
    1: "Vanishes",
    2: "Vanishes",
    3: "goneMethod",
    4: "goneField",
    5: "retyped",
    6: "becomesStatic",
    7: "becomesPrivate",
    8: "BecomesAbstract",
    9: "addedLater",
    10: "goneMethod",
}


def test_what_changed_since_compilation_fails_by_name_at_its_first_use(tmp_path):
    client = write_jar(tmp_path / "client.jar", class_files(original_classes(), "Client*"))
    command_line = ["-cp", f"{client}:{changed_classes()}", "Client"]
    actual = on_vm(*command_line)
    assert_same_text(actual.stdout, on_jdk(*command_line).stdout, actual.stderr)
    messages = dict(line.split(" ", 1) for line in actual.stderr.splitlines())
    for attempt, culprit in CULPRITS.items():
        assert culprit in messages[str(attempt)]


def test_a_bootstrap_method_that_sdevm_lacks_fails_by_name_at_its_first_use(tmp_path):
    source = """
        class public Main, method public static main ([L~String;)V
        aload_0, arraylength, ifeq end, invokedynamic 0:call:()V 0 0, end: frame, return
        attribute class BootstrapMethods 1 handle:6:~runtime/SwitchBootstraps.later:()V 0"""
    jar = write_jar(tmp_path / "main.jar", assemble(source))
    assert on_vm("-cp", jar, "Main").status == 0
    outcome = on_vm("-cp", jar, "Main", "use it")
    assert outcome.status == 1
    assert "BootstrapMethodError" in outcome.stderr and "SwitchBootstraps" in outcome.stderr
