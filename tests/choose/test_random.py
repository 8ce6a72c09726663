"""`choose` against exhaustive search, and against the number of steps that it should need."""

import random
import re

import pytest
from choosing import choose, ranking
from expressions import Expression, number, random_expression
from random_libraries import COSTS, add_relations, allowed, small_library, trade_offs, write_library
from sde_testing import TEST_ALL

RANKED = 5


def random_limit(rng, names, combinations):
    """One that some combinations meet, usually, and some do not."""
    if rng.random() < 0.15:
        sides = (random_limit(rng, names, combinations), random_limit(rng, names, combinations))
        return Expression(rng.choice(["&&", "||"]), sides)
    side = random_expression(rng, names, rng.choice([0, 0, 1, 2]))
    bound = (side.value(rng.choice(combinations)[1]) or 0) + rng.choice([0, 0, 0, -1, 1])
    comparison = rng.choice(["<=", "<=", "<=", "<", ">=", ">", "==", "!="])
    return Expression(comparison, (side, number(max(-(2**62), min(bound, 2**62)))))


def meeting(limits, combinations):
    return [one for one in combinations if all(limit.value(one[1]) for limit in limits)]


def assert_ranks(result, objective, limits, combinations):
    values = {names: objective.value(values) for names, values in meeting(limits, combinations)}
    ranked = ranking(result)
    expected = sorted(value for value in values.values() if value is not None)[:RANKED]
    assert [one.value for one in ranked] == expected
    assert [values[one.files] for one in ranked] == expected
    assert len({one.files for one in ranked}) == len(ranked)
    assert result.returncode == (0 if expected else 1)


def assert_blames_rightly(errors, limits, combinations):
    """The limits of each error cannot be met, but could be without any one of them."""
    report = r"error: no combination meets (.*)\n(?:.*the nearest has .* = (.*))?"
    reports = re.findall(report, errors)
    assert bool(reports) == (not meeting(limits, combinations))
    by_text = {str(limit): limit for limit in limits}
    for listed, nearest in reports:
        guilty = [by_text[text] for text in re.findall(r"'(.*?)'", listed)]
        assert not meeting(guilty, combinations)
        for eased in guilty:
            assert meeting([limit for limit in guilty if limit != eased], combinations)
        side = guilty[0].operands[0]
        reached = [value for _, one in combinations if (value := side.value(one)) is not None]
        if nearest and max(map(abs, reached)) < 2**61:
            assert int(nearest) == (min if "<" in guilty[0].head else max)(reached)


@pytest.mark.parametrize("seed", range(2000 if TEST_ALL else 60))
def test_small_library_agrees_with_exhaustive_search(tmp_path, seed):
    rng = random.Random(seed)
    library = small_library(rng)
    write_library(tmp_path, library)
    combinations = list(allowed(library))
    if not combinations:
        assert "this is in the way" in choose(tmp_path, "a", status=1).stderr
        return
    names = [*COSTS, *COSTS, "ram", "max(a)", "max(b)", "max(ram)", "sizeof(all)"]
    names += [f"sizeof(t{module})" for module in range(len(library))]
    for _ in range(5):
        objective = random_expression(rng, names, rng.randint(0, 3))
        limits = [random_limit(rng, names, combinations) for _ in range(rng.randint(0, 4))]
        options = f"--runners-up={RANKED - 1}"
        result = choose(tmp_path, str(objective), map(str, limits), options, status=None)
        assert_ranks(result, objective, limits, combinations)
        assert_blames_rightly(result.stderr, limits, combinations)


@pytest.mark.parametrize("seed", range(40 if TEST_ALL else 2))
def test_tight_limits_agree_with_exhaustive_search(tmp_path, seed):
    rng = random.Random(seed)
    library = trade_offs(rng, modules=7, costs=4, alternatives=4)
    add_relations(rng, library, 3)
    write_library(tmp_path, library)
    combinations = list(allowed(library))
    for bound in 2500, 3000, 3500:
        bounds = {"sizeof(all)": bound // 23, **{f"r{cost}": bound for cost in range(4)}}
        limits = [Expression("<=", (Expression(name), number(n))) for name, n in bounds.items()]
        options = f"--runners-up={RANKED - 1}"
        result = choose(tmp_path, "cycles", map(str, limits), options, status=None)
        assert_ranks(result, Expression("cycles"), limits, combinations)
        assert_blames_rightly(result.stderr, limits, combinations)


def least_cycles(library, most_used):
    """Dynamic programming, which is exact for one limit however many modules there are."""
    front = [(0, 0)]
    for alternatives in library:
        costs = [(one.costs["r0"], one.costs["cycles"]) for one in alternatives]
        reached = sorted((used + r0, time + more) for used, time in front for r0, more in costs)
        front = []
        for used, time in reached:
            if used <= most_used and (not front or time < front[-1][1]):
                front.append((used, time))
    return front[-1][1]


@pytest.mark.parametrize("seed", range(20 if TEST_ALL else 3))
def test_twenty_modules_agree_with_dynamic_programming(tmp_path, seed):
    library = trade_offs(random.Random(seed), modules=20, costs=1)
    write_library(tmp_path, library)
    result = choose(tmp_path, "cycles", ["r0 <= 8000"], "--max-steps=20000")
    assert ranking(result)[0].value == least_cycles(library, 8000)


@pytest.mark.parametrize(
    "objective",
    [
        "cycles",
        "cycles + 3 * max(r0)",
        "max(cycles)",
        "cycles + r0 / 16",
        "cycles * r0",
        "cycles + 10 * sizeof(all)",
        " + ".join(["cycles", *(f"10 * sizeof(t{module})" for module in range(20))]),
    ],
    ids=lambda objective: objective[:24],
)
def test_twenty_modules_under_tight_limits_take_few_steps(tmp_path, objective):
    rng = random.Random(1)
    library = trade_offs(rng, modules=20, costs=4)
    add_relations(rng, library, 20)
    write_library(tmp_path, library)
    limits = ["max(r1) <= 950", *(f"r{cost} <= 8500" for cost in range(4))]
    assert len(ranking(choose(tmp_path, objective, limits, "--max-steps=100000"))) == 4
