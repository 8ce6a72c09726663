"""Frames in a scratchpad: programs behave the same, and the counters and the plans are exact."""

import gzip
import itertools
import random
import re

import pytest
from differential import PROGRAMS, assert_behaves_as_on_jdk
from machines import CACHE, HERE, on_vm
from sde_java import compiled
from sde_testing import TEST_ALL


def layout(size, *partitions):
    return [
        f"-XX:ScratchpadSize={size}",
        f"-XX:ScratchpadPartitions={','.join(map(str, partitions))}",
    ]


# The small rings hold one frame or two, and some frames not at all.
LAYOUTS = {
    "none": layout(0),
    "shared-24": layout(24),
    "shared-52": layout(52),
    "shared-148": layout(148),
    "fixed": layout(1024, 404, 300, 260, 60),
    "hybrid": layout(512, 0, 100, 0, 44, 160),
}
# These switch threads, unwind, walk their stacks or have large frames.
DEMANDING = ("Threads", "Monitors", "TimeSlices", "StackOverflows", "StackTraces", "WideLocals")


def program_cases():
    for name, program in PROGRAMS.items():
        chance = random.Random(name)
        is_whole = TEST_ALL or name in DEMANDING
        for choice in LAYOUTS if is_whole else chance.sample(list(LAYOUTS), 1):
            yield name, choice, "-Xint"
            if program.markers["stress"] == "yes" and (TEST_ALL or chance.random() < 0.2):
                yield name, choice, "-Xstress"


@pytest.mark.parametrize("name, choice, option", list(program_cases()))
def test_programs(name, choice, option):
    assert_behaves_as_on_jdk(PROGRAMS[name], "scratchpad", option, *LAYOUTS[choice])


def run_workers(options, depths, configuration="scratchpad"):
    classes = compiled([HERE / "fixtures" / "Workers.java"], CACHE / "workers")
    command_line = ["-Xclock:virtual", *options, "-cp", classes, "Workers", *map(str, depths)]
    return on_vm(*command_line, configuration=configuration)


def measure(options, depths):
    """The frames inside, the frames outside and the bytes copied."""
    outcome = run_workers(["-verbose:scratchpad", *options], depths)
    assert (outcome.status, outcome.stdout) == (0, f"{sum(depths) * 40}\n"), outcome.stderr
    pattern = r"\[scratchpad: (\d+) frames inside \((.*)%\), (\d+) outside, (\d+) bytes copied\]\n"
    inside, share, outside, copied = re.fullmatch(pattern, outcome.stderr).groups()
    assert share == f"{100 * int(inside) / (int(inside) + int(outside)):.1f}"
    return int(inside), int(outside), int(copied)


def record(folder, depths):
    path = folder / "run.gz"
    measure([f"-XX:ScratchpadRecording={path}"], depths)
    return path


def plans(recording, size, *options):
    """For each way of sharing, the counters that it predicts and its options."""
    outcome = on_vm("--partition", recording, f"-XX:ScratchpadSize={size}", *options)
    assert outcome.status == 0, outcome.stderr
    rows = [line.split() for line in outcome.stdout.splitlines()[1:]]
    return {row[0]: (tuple(map(int, row[1:4])), row[4:]) for row in rows}


def test_nothing_is_copied_while_every_stack_fits_its_partition():
    assert measure(layout(6144, 2048, 2048, 2048), [5, 9])[1:] == (0, 0)


def test_a_lone_sharer_stays_while_threads_with_partitions_run():
    assert measure(layout(6144, 2048, 0, 2048), [5, 9])[1:] == (0, 0)
    assert measure(layout(6144, 2048), [5, 9])[2] > 0


def test_a_thread_with_no_room_runs_in_its_stack():
    frames = measure([], [5, 9])[0]
    assert measure(layout(0), [5, 9]) == (0, frames, 0)
    inside, outside, copied = measure(layout(4096, 2048, 2048), [5, 9])
    assert (inside + outside, copied) == (frames, 0) and 9 * 40 <= outside < frames - 5 * 40


@pytest.mark.parametrize("depths", [[], [30], [3, 25, 8], list(range(1, 16))], ids=len)
def test_predicted_counters_are_the_measured_ones(tmp_path, depths):
    recording = record(tmp_path, depths)
    for size in (4, 28, 60, 200, 1000, 1028, 4096):
        for counters, options in plans(recording, size).values():
            assert measure(options, depths) == counters, options


@pytest.mark.parametrize(
    "depths, step, steps", [([3, 25], 40, 5), ([12, 2], 200, 6), ([1, 40, 6], 160, 5)]
)
def test_the_choice_is_that_of_an_exhaustive_search(tmp_path, depths, step, steps):
    size = step * steps
    costs = {
        sizes: measure(layout(size, *sizes), depths)[1:]
        for sizes in itertools.product(range(0, size + 1, step), repeat=len(depths) + 1)
        if sum(sizes) <= size
    }
    chosen = plans(record(tmp_path, depths), size, "--step", str(step))
    assert chosen["best"][0][1:] == min(costs.values())
    assert chosen["fixed"][0][1:] == min(cost for sizes, cost in costs.items() if all(sizes))


def write_events(folder, events, line_end="\n"):
    path = folder / "run.txt"
    path.write_bytes(line_end.join(["sdevm frames 1", *events.split(", ")]).encode())
    return path


@pytest.mark.parametrize(
    "events, counters",
    [
        # The third wraps over the first, which comes back at the second return.
        ("call 40, call 40, call 40, return 0, return 0", (3, 0, 40 + 40)),
        # Only whole frames go out, and no more of them than must.
        ("call 20, call 20, call 40, call 24", (4, 0, 20 + 20)),
        ("call 60, call 40, return 0, call 40", (3, 0, 0)),
        # A frame that is too large empties the ring, and its callee starts it again.
        ("call 20, call 104, call 20, return 0, return 0", (2, 1, 20 + 20)),
        # The first goes out and comes back. The second goes out and never runs again.
        ("call 20, switch 1, call 32, switch 0", (2, 0, 20 + 20 + 32)),
        ("call 20, switch 1, call 32, end 1, switch 0", (2, 0, 20 + 20)),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_counters_of_small_runs(tmp_path, events, counters, line_end):
    recording = write_events(tmp_path, f"switch 0, {events}", line_end)
    assert plans(recording, 100)["shared"][0] == counters


def test_a_hybrid_is_chosen_where_it_is_best(tmp_path):
    """Two threads need most of the room, once each, and a small one keeps coming between."""
    turns = ["switch 0, call 80, switch 1, call 20", *["switch 0, switch 1"] * 9]
    recording = write_events(tmp_path, ", ".join([*turns, "switch 2, call 80"]))
    assert plans(recording, 100)["best"] == ((3, 0, 80), layout(100, 0, 20))


def assert_refused(outcome, cause):
    assert (outcome.status, outcome.stdout) == (1, "")
    assert cause in outcome.stderr


@pytest.mark.parametrize(
    "events",
    [
        "call 20",
        "switch 1",
        "switch 0, return 0",
        "switch 0, call 20, return 0",
        "switch 0, call 0",
        "switch 0, call 70000",
        "switch 0, call -4",
        "switch 0, call 20 bytes",
        "switch 0, end 1",
        "switch 0, jump 4",
    ],
)
def test_an_impossible_event_is_refused_with_its_line(tmp_path, events):
    outcome = on_vm("--partition", write_events(tmp_path, events))
    assert_refused(outcome, f"run.txt:{events.count(',') + 2}:")


def test_a_damaged_or_missing_recording_is_refused(tmp_path):
    recording = record(tmp_path, [30])
    whole = recording.read_bytes()
    for content, cause in [
        (whole[:-20], "cut short"),
        (whole[:-8] + bytes(4) + whole[-4:], "damaged"),
        (gzip.decompress(whole).replace(b"frames 1", b"frames 2"), "not a recording"),
        (b"", "not a recording"),
    ]:
        recording.write_bytes(content)
        assert_refused(on_vm("--partition", recording), cause)
    assert_refused(on_vm("--partition", tmp_path / "absent"), "No such file")


@pytest.mark.parametrize(
    "options, cause",
    [
        (layout(100, 60, 44), "larger than the scratchpad"),
        (layout(102), "multiples of 4"),
        (layout(100, 30), "multiples of 4"),
        (layout(100, 20, "", 20), "ScratchpadPartitions=20,,20"),
        (layout("4g"), "more than 1g"),
        (["--step", "8"], "needs --partition"),
        (["-XX:ScratchpadRecording=."], "cannot open the recording"),
    ],
)
def test_bad_settings_are_refused(options, cause):
    assert_refused(run_workers(options, []), cause)


@pytest.mark.parametrize("step", ["0", "6", "4", "16k"])
def test_a_bad_step_is_refused(tmp_path, step):
    options = ["-XX:ScratchpadSize=8k", "--step", step]
    assert_refused(on_vm("--partition", write_events(tmp_path, "switch 0"), *options), "the step")


def test_a_recording_that_cannot_be_written_fails_the_run():
    outcome = run_workers(["-XX:ScratchpadRecording=/dev/full"], [])
    assert outcome.status == 1 and "No space left" in outcome.stderr


def test_other_configurations_refuse_the_options_and_keep_an_older_recording(tmp_path):
    recording = write_events(tmp_path, "switch 0")
    outcome = run_workers([f"-XX:ScratchpadRecording={recording}"], [], "default")
    assert_refused(outcome, "no frames in a scratchpad")
    assert recording.read_text().endswith("switch 0")


@pytest.mark.parametrize("option", ["-Xint", "-Xclock:virtual"])
def test_a_deadlock_leaves_a_whole_recording(tmp_path, option):
    classes = compiled([HERE / "fixtures" / "Deadlock.java"], CACHE / "deadlock")
    recording = tmp_path / "run.gz"
    options = [option, f"-XX:ScratchpadRecording={recording}", "-cp", classes]
    assert_refused(on_vm(*options, "Deadlock", configuration="scratchpad"), "every thread waits")
    assert on_vm("--partition", recording).status == 0
