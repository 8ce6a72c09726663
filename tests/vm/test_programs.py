"""Every program gives the JDK's output and exit status, on every configuration."""

import random

import pytest
from differential import PROGRAMS, assert_behaves_as_on_jdk
from machines import CONFIGURATIONS, can_address
from sde_testing import TEST_ALL


def configurations_for(program):
    return [name for name in CONFIGURATIONS if can_address(name, program.markers["heap"])]


def stressed_configurations_for(program):
    if program.markers["stress"] == "no":
        return []
    candidates = configurations_for(program)
    return candidates if TEST_ALL else random.Random(program.name).sample(candidates, 2)


def cases(choose):
    return [(name, choice) for name, program in PROGRAMS.items() for choice in choose(program)]


@pytest.mark.parametrize("name, configuration", cases(configurations_for))
def test_plain(name, configuration):
    assert_behaves_as_on_jdk(PROGRAMS[name], configuration)


@pytest.mark.parametrize("name, configuration", cases(stressed_configurations_for))
def test_stress(name, configuration):
    assert_behaves_as_on_jdk(PROGRAMS[name], configuration, "-Xstress")


@pytest.mark.parametrize("name, release", cases(lambda program: program.older_releases))
def test_older_release(name, release):
    assert_behaves_as_on_jdk(PROGRAMS[name], "default", release=release)
