"""Damaged classes and jars end in a Java error or a message, never in a crash."""

import random
import re
import zipfile

import pytest
from assembler import assemble
from differential import classes
from fixture_classes import class_files, original_classes
from machines import on_vm
from sde_java import write_jar
from sde_testing import TEST_ALL

VICTIMS = ["Operands", "Switches", "WideLocals", "Records$Every", "Concatenation"]
MUTANTS = 3000 if TEST_ALL else 300
OUT = "getstatic ~System.out:Ljava/io/PrintStream;"


def mutated(content, chooser):
    damaged = bytearray(content)
    for _ in range(chooser.choice([1, 1, 2, 4])):
        at = chooser.randrange(len(damaged))
        flipped = damaged[at] ^ 1 << chooser.randrange(8)
        damaged[at] = chooser.choice([0, 255, flipped, flipped, (damaged[at] + 1) % 256])
    return bytes(damaged)


def link_each(victim, damage, count, tmp_path):
    """Links `count` damaged copies of a class in one run, and returns the class of each result.

    A copy is renamed in place. None of its methods is called, since damage can make a loop endless.
    """
    original = (classes() / f"{victim}.class").read_bytes()
    driver = ["class public Driver, method public static main ([L~String;)V"]
    driver += [f"invokestatic Driver.try{number}:()V" for number in range(count)] + ["return"]
    entries = {}
    for number in range(count):
        name = f"M{number}".ljust(len(victim), "_")
        renamed = original.replace(victim.encode(), name.encode())
        entries[f"{name}.class"] = damage(renamed, number)
        driver.append(f"""
            method static try{number} ()V, catch 0 end end ~LinkageError
            new {name}, pop, ldc_w string:linked
            end: frame stack ~Object, invokevirtual ~Object.getClass:()L~Class;, {OUT}, swap
            invokevirtual java/io/PrintStream.println:(L~Object;)V, return""")
    jar = write_jar(tmp_path / "damaged.jar", entries | assemble("\n".join(driver)))
    outcome = on_vm("-cp", f"{jar}:{classes()}", "Driver", configuration="sanitized")
    errors = re.findall(r"(?m)^class java\.lang\.(\w+)$", outcome.stdout)
    assert (outcome.status, len(errors)) == (0, count), outcome.stderr
    return errors


def test_a_class_cut_at_any_byte_has_a_wrong_format(tmp_path):
    victim = "Records$Range"
    size = (classes() / f"{victim}.class").stat().st_size
    errors = link_each(victim, lambda content, number: content[:number], size, tmp_path)
    assert set(errors) == {"ClassFormatError"}


def test_a_wrong_start_or_an_extra_byte_is_a_wrong_format(tmp_path):
    def damage(content, number):
        return [content, b"\xcb" + content[1:], content + b"\0"][number]

    errors = link_each("Switches", damage, 3, tmp_path)
    assert errors == ["String", "ClassFormatError", "ClassFormatError"]


@pytest.mark.parametrize("victim", VICTIMS)
def test_mutated_classes(victim, tmp_path):
    chooser = random.Random(victim)
    errors = link_each(victim, lambda content, _: mutated(content, chooser), MUTANTS, tmp_path)
    assert {"String", "ClassFormatError", "VerifyError"} <= set(errors)


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_damaged_jar_runs_rightly_or_fails_with_a_message(compression, tmp_path):
    entries = {
        "META-INF/MANIFEST.MF": b"Main-Class: app.Echo\n",
        **class_files(original_classes(), "app/[EH]*"),
    }
    jar = write_jar(tmp_path / "app.jar", entries, compression)
    content = jar.read_bytes()
    chooser = random.Random(compression)
    directory = content.index(b"PK\1\2")
    assert on_vm("-jar", jar).stdout == "helper 1\n"
    for _ in range(MUTANTS // 30):
        for damaged in (
            content[: chooser.randrange(len(content))],
            mutated(content, chooser),
            content[:directory] + mutated(content[directory:], chooser),
        ):
            jar.write_bytes(damaged)
            outcome = on_vm("-jar", jar, configuration="sanitized")
            ran_rightly = (outcome.status, outcome.stdout) == (0, "helper 1\n")
            assert ran_rightly or (outcome.status == 1 and outcome.stderr), outcome
