"""Under the virtual clock, each scenario of realtime/ gives one exact order of events."""

import pytest
from machines import CACHE, HERE, on_vm
from sde_java import compiled
from sde_testing import BUILD_DIR

JAR = BUILD_DIR / "lib" / "sde-realtime.jar"
OPTIONS = ("-Xclock:virtual", "-Xmx100k", "-Xss8k", "-XX:MaxMetaspaceSize=1m")
BY_PRIORITY = "30 20 15a 15b 9 3"

EVENTS = {
    "Priorities levels": " ".join(map(str, range(38, 9, -1))),
    "Priorities equals": "begin1 urgent yield1 begin2 yield2 begin3 yield3 end1 end2 end3",
    "Priorities change": "before raised after overtakes lowered",
    "Priorities slices": "1 2 3 4 5 6 7 8 9 10",
    "Priorities entry": BY_PRIORITY,
    "Priorities waiters": BY_PRIORITY,
    "Priorities inversion on": "low-unlocks high medium low-ends",
    "Priorities inversion off": "medium low-unlocks high low-ends",
    "Priorities chain on": "low-unlocks link1 link2 link3 high medium low-ends",
    "Priorities chain off": "medium low-unlocks link1 link2 link3 high low-ends",
    "Releases drift": "100 10100 20100",
    "Releases overrun": "false@250 false@250 true@250 true@300",
    "Releases miss": "true@100 missed@150 true@400 true@500",
    "Releases timers": "50 once@120 150 450 true,false once@1300",
    "Releases counts": "5 4 cleared3",
    "Releases order": "30 20 15 30 20 15 firer",
    "Releases threads": "200",
    "Releases times": "0:999999 1:500000 -1:-5 1:1 true",
    "Releases refusals": "IllegalArgumentException " * 3
    + "UnknownHappeningException ArithmeticException"
    + " IllegalThreadStateException" * 2,
    "Collector rank": "real-time-before collected ordinary-after",
    "Collector outrun": "survived full",
    **{f"Fairness {case}": "true" for case in ("boosts", "convoy", "large", "later", "nested")},
}


@pytest.fixture(scope="module")
def classes():
    return compiled((HERE / "realtime").glob("*.java"), CACHE / "realtime", "-cp", JAR)


@pytest.mark.parametrize("stress", [(), ("-Xstress",)], ids=["plain", "stress"])
@pytest.mark.parametrize("scenario", EVENTS)
def test_order_of_events(scenario, stress, classes):
    outcome = on_vm(*OPTIONS, *stress, "-cp", classes, *scenario.split(), configuration="realtime")
    assert (outcome.status, outcome.stdout.split()) == (0, EVENTS[scenario].split()), outcome.stderr


def test_a_scheduler_without_priorities_runs_handlers_and_refuses_the_rest(classes):
    outcome = on_vm(*OPTIONS, "-cp", classes, "AnyScheduler")
    assert (outcome.status, outcome.stdout) == (1, "handled\n")
    assert "UnsupportedOperationException" in outcome.stderr
    assert "use sdevm-realtime" in outcome.stderr
