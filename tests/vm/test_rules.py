"""Loading, verification and linking refuse what the JDK refuses, with the same class of error."""

import functools
import re

import pytest
from assembler import assemble
from machines import CACHE, on_jdk_once, on_vm
from rule_cases import SUITES
from sde_java import write_jar

END = "(end)\n"
OUT = "getstatic ~System.out:Ljava/io/PrintStream;"
PRINTLN = "invokevirtual java/io/PrintStream.println"


def class_name(number):
    return f"Case{number:04}"


def attempt(number):
    """A method that prints the case's result, or else what it throws."""
    return f"""
        method static try{number} ()V, catch from to thrown ~Throwable
        from: {OUT}, invokestatic {class_name(number)}.run:()I, {PRINTLN}:(I)V, to: goto end
        thrown: frame stack ~Throwable, {OUT}, swap, {PRINTLN}:(L~Object;)V
        end: frame, {OUT}, ldc_w string:(end), {PRINTLN}:(L~Object;)V, return"""


@functools.cache
def jar_of(suite):
    """Its class Driver tries each case twice, since a failure must not wear off."""
    numbers = range(len(SUITES[suite]))
    calls = ", ".join(f"invokestatic Driver.try{number}:()V" for number in numbers for _ in "12")
    driver = f"class public Driver, method public static main ([L~String;)V, {calls}, return"
    classes = assemble(driver + "".join(map(attempt, numbers)))
    for number, case in enumerate(SUITES[suite]):
        source = f"class public super @, method public static run ()I, {case.source}"
        classes |= assemble(source.replace("@", class_name(number)))
    return write_jar(CACHE / "rules" / f"{suite}.jar", classes)


def reports(outcome, suite):
    texts = outcome.stdout.split(END)[:-1]
    cases = SUITES[suite]
    assert len(texts) == 2 * len(cases), f"ended in {cases[len(texts) // 2]}\n{outcome.stderr}"
    return list(zip(texts[::2], texts[1::2]))


def verdict(report):
    """The result, or the class of what was thrown."""
    return re.split("[:\n]", report)[0]


def reports_of_jdk(suite):
    jar = jar_of(suite)
    return reports(on_jdk_once([jar.read_bytes()], "-cp", jar, "Driver"), suite)


@pytest.mark.parametrize("suite", SUITES)
def test_the_jdk_refuses_just_the_illegal_cases(suite):
    surprises = [
        f"{case.title}: {first[:300]}"
        for case, (first, _) in zip(SUITES[suite], reports_of_jdk(suite))
        if not re.fullmatch(r"-?\d+" if case.is_legal else r"java\.lang\.\w+Error", verdict(first))
    ]
    assert not surprises, "\n".join(surprises)


@pytest.mark.parametrize("configuration", ["default", "sanitized"])
@pytest.mark.parametrize("suite", SUITES)
def test_sdevm_agrees_and_names_the_culprit(suite, configuration):
    ours = reports(on_vm("-cp", jar_of(suite), "Driver", configuration=configuration), suite)
    faults = []
    for number, (case, actual, expected) in enumerate(
        zip(SUITES[suite], ours, reports_of_jdk(suite))
    ):
        name = class_name(number)
        verdicts = [list(map(verdict, pair)) for pair in (actual, expected)]
        if verdicts[0] != verdicts[1]:
            faults.append(f"{name}, {case.title}: {verdicts[0]}, not {verdicts[1]}: {actual[0]}")
        elif not case.is_legal and case.culprit.replace("@", name) not in actual[0]:
            faults.append(f"{name}, {case.title}: does not name {case.culprit}: {actual[0]}")
    assert not faults, "".join(faults)
