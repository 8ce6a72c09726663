"""Random expressions with side effects, and random bytecode, give the JDK's results."""

import pytest
from assembler import assemble
from differential import assert_same_text
from machines import CACHE, CONFIGURATIONS, on_jdk_once, on_vm
from random_bytecode import random_class
from random_java import random_program
from sde_java import compiled, write_jar
from sde_testing import TEST_ALL, write_files

METHODS = 100


@pytest.mark.parametrize("seed", range(10 if TEST_ALL else 1))
def test_random_program(seed):
    text = random_program(seed, METHODS)
    folder = CACHE / f"random-{seed}"
    classes = compiled(write_files(folder, {"Node.java": text}), folder / "classes")
    expected = on_jdk_once([text.encode()], "-cp", classes, "Node")
    assert len(expected.stdout.splitlines()) == 4 * METHODS, expected.stderr
    for configuration in CONFIGURATIONS:
        actual = on_vm("-Xstress", "-Xmx64k", "-cp", classes, "Node", configuration=configuration)
        assert_same_text(actual.stdout, expected.stdout, f"{configuration}\n{actual.stderr}")


@pytest.mark.parametrize("seed", range(10 if TEST_ALL else 1))
def test_random_bytecode(seed, tmp_path):
    jar = write_jar(tmp_path / "random.jar", assemble(random_class(seed, 3 * METHODS)))
    expected = on_jdk_once([jar.read_bytes()], "-cp", jar, "Main")
    assert len(expected.stdout.splitlines()) == 3 * METHODS, expected.stderr
    for configuration in CONFIGURATIONS:
        actual = on_vm("-Xstress", "-Xmx64k", "-cp", jar, "Main", configuration=configuration)
        assert_same_text(actual.stdout, expected.stdout, f"{configuration}\n{actual.stderr}")
