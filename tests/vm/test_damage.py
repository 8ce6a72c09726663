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

VICTIMS = ["Operands", "Switches", "WideLocals", "Exceptions", "Lambdas"]
MUTANTS = 1500 if TEST_ALL else 300
ERR = "getstatic ~System.err:Ljava/io/PrintStream;"


def mutated(content, chooser):
    damaged = bytearray(content)
    for _ in range(chooser.choice([1, 1, 2, 4])):
        at = chooser.randrange(len(damaged))
        flipped = damaged[at] ^ 1 << chooser.randrange(8)
        damaged[at] = chooser.choice([0, 255, flipped, flipped, (damaged[at] + 1) % 256])
    return bytes(damaged)


def attempt(name):
    """A thread that says on standard error whether the class links, and then runs its main."""
    return f"""
        class Try{name}, extends ~Thread, constructor, method public run ()V
        catch 0 report report ~Throwable, catch main ended ended ~Throwable
        new {name}, invokespecial {name}.<init>:()V, ldc string:linked
        report: frame stack ~Object, invokevirtual ~Object.getClass:()L~Class;, {ERR}, swap
        invokevirtual java/io/PrintStream.println:(L~Object;)V
        main: iconst_0, anewarray ~String, invokestatic {name}.main:([L~String;)V, return
        ended: frame stack ~Object, return"""


def start(name):
    """Damage can make a loop endless, so the thread gets a fixed time by the virtual clock."""
    return f"""
        new Try{name}, dup, invokespecial Try{name}.<init>:()V
        invokestatic Driver.run:(L~Thread;)V"""


def link_each(victim, damage, count, tmp_path):
    """Tries `count` damaged and renamed copies of a class. Returns String or the error for each."""
    originals = class_files(classes(), victim) | class_files(classes(), f"{victim}$*")
    names = [f"M{number}".ljust(len(victim), "_") for number in range(count)]
    entries = assemble(f"""
        class public Driver, method static run (L~Thread;)V
        aload_0, iconst_1, invokevirtual ~Thread.setDaemon:(Z)V
        aload_0, invokevirtual ~Thread.start:()V
        aload_0, ldc2_w 20, invokevirtual ~Thread.join:(J)V, return
        method public static main ([L~String;)V {"".join(map(start, names))}
        return {"".join(map(attempt, names))}""")
    for number, name in enumerate(names):
        for path, content in originals.items():
            entries[path.replace(victim, name)] = content.replace(victim.encode(), name.encode())
        entries[f"{name}.class"] = damage(entries[f"{name}.class"], number)
    jar = write_jar(tmp_path / "damaged.jar", entries)
    outcome = on_vm("-Xclock:virtual", "-Xmx4m", "-cp", jar, "Driver", configuration="sanitized")
    results = re.findall(r"class java\.lang\.(\w+)", outcome.stderr)
    assert (outcome.status, len(results)) == (0, count), outcome.stderr[-2000:]
    return results


def test_a_class_cut_at_any_byte_has_a_wrong_format(tmp_path):
    victim = "Records$Nothing"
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
