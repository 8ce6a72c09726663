"""Too little heap, stack or room for classes ends in Java's error, wherever it strikes."""

import random

import pytest
from differential import PROGRAMS, classes, expected_outcome
from machines import CONFIGURATIONS, on_vm
from sde_testing import TEST_ALL

# These catch no Error, so a run either is right or fails.
NAMES = ["Lambdas", "Records", "Concatenation"]
SIZES = {
    "-Xmx": range(1024, 12_000, 8),
    "-Xss": range(2048, 4096, 4),
    "-XX:MaxMetaspaceSize=": range(1_000, 300_000, 100),
}
SAMPLES = 100 if TEST_ALL else 8


@pytest.mark.parametrize("configuration", CONFIGURATIONS)
@pytest.mark.parametrize("option", SIZES)
def test_a_run_is_right_or_says_what_ran_out(option, configuration):
    chooser = random.Random(option + configuration)
    for size in chooser.sample(SIZES[option], SAMPLES):
        name = chooser.choice(NAMES)
        expected = expected_outcome(PROGRAMS[name]).stdout
        # A whole stack is taken from the room for classes, so the default one would never fit.
        command_line = ["-Xss16k", f"{option}{size}", "-cp", classes(), name]
        outcome = on_vm(*command_line, configuration=configuration)
        context = f"{option}{size} {name}: {outcome.stderr}"
        if outcome.status == 0:
            assert outcome.stdout == expected, context
        else:
            assert expected.startswith(outcome.stdout), context
            causes = ("OutOfMemoryError", "StackOverflowError", "too small", "too little")
            assert any(cause in outcome.stderr for cause in causes), context


@pytest.mark.parametrize("option, limit", [("-Xmx1000", "1 KB"), ("-Xss2000", "2 KB")])
def test_a_size_below_the_least_is_refused_with_the_limit(option, limit):
    outcome = on_vm(option, "-cp", classes(), "Hello")
    assert (outcome.status, outcome.stdout) == (1, "")
    assert limit in outcome.stderr


@pytest.mark.parametrize("configuration, fits", [("tiny", True), ("default", False)])
def test_only_the_tiny_model_holds_7000_objects_in_64_kb(configuration, fits):
    command_line = ["-Xmx64k", "-cp", classes(), "SmallObjects", "7000"]
    outcome = on_vm(*command_line, configuration=configuration)
    assert outcome.stdout == ("7000\n" if fits else "")
    assert ("OutOfMemoryError" in outcome.stderr) != fits
