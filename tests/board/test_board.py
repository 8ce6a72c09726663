"""The firmware of samples/board, on an emulated Cortex-M3. Every run counts the same."""

import shutil
from pathlib import Path

import pytest

import sde_board
from sde_board import FIRMWARE_DIR, TUNING, elf_of, emulate, report_of, sizes_of, unmet_conditions
from sde_testing import TEST_ALL

EVENTS = 10_000
FEW_EVENTS = 500


@pytest.fixture(scope="module", autouse=True)
def firmware():
    sde_board.build("board", "board_image_only")


@pytest.fixture(scope="module")
def report(firmware):
    return report_of("board", EVENTS, TUNING)


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copy(elf_of("board"), tmp_path))


def test_it_bears_the_stated_load(report):
    assert unmet_conditions(report, EVENTS) == []


def test_every_event_is_answered_in_time(report):
    latencies = [report[f"latency_{name}"] for name in ["median", "99", "99.9", "worst"]]
    assert 0 < latencies[0] < latencies[-1] <= sde_board.MOST_LATENCY
    assert latencies == sorted(latencies)


def test_the_control_loop_keeps_its_period(report):
    mean_interval_ms = 1.6
    assert report["control_periods"] == pytest.approx(EVENTS * mean_interval_ms / 5, rel=0.05)
    assert report["control_deadlines_missed"] == 0


def test_it_fits():
    sizes = sizes_of("board")
    assert sizes.flash + sizes.ram <= sde_board.MOST_BYTES
    assert sizes_of("board_image_only").machine <= sde_board.MOST_MACHINE_BYTES < sizes.machine


def test_the_image_runs_in_place(report):
    """The machine has too little RAM for a copy, and a write to flash would fault."""
    assert sizes_of("board").ram - report["heap_bytes"] < sizes_of("board").image


def test_a_class_file_is_loaded_on_the_device(report):
    assert b"Tuning" not in (FIRMWARE_DIR / "board.img").read_bytes()
    assert abs(report["control_error"]) <= 2
    assert report_of("board", FEW_EVENTS)["control_error"] > 100


def test_the_image_runs_without_the_loader():
    report = report_of("board_image_only", FEW_EVENTS)
    assert (report["events_handled"], report["damaged_data"]) == (FEW_EVENTS, 0)
    refusal = emulate(elf_of("board_image_only"), "1", TUNING, status=1)
    assert "this configuration loads no class files" in refusal.stderr


def test_the_device_verifies_a_class_file(copy):
    iadd_ireturn = b"\x60\xac"
    fadd_ireturn = b"\x62\xac"
    original = (FIRMWARE_DIR / TUNING).read_bytes()
    assert original.count(iadd_ireturn) == 1
    (copy.parent / TUNING).write_bytes(original.replace(iadd_ireturn, fadd_ireturn))
    assert "java.lang.VerifyError" in emulate(copy, "1", TUNING, status=1).stderr


def test_a_missing_class_file_is_reported(copy):
    assert "cannot be read" in emulate(copy, "1", TUNING, status=1).stderr


def test_damaged_flash_is_refused(copy):
    image = (FIRMWARE_DIR / "board.img").read_bytes()
    contents = bytearray(copy.read_bytes())
    contents[contents.index(image) + len(image) // 2] ^= 1
    copy.write_bytes(contents)
    assert "its checksum is wrong" in emulate(copy, "1", status=1).stderr


@pytest.mark.skipif(not TEST_ALL, reason="it takes a third build of the machine")
def test_stopping_the_world_loses_no_event_but_is_late():
    sde_board.build("board_stop_the_world")
    report = report_of("board_stop_the_world", EVENTS, TUNING)
    assert unmet_conditions(report, EVENTS) == []
    assert report["latency_worst"] >= report["longest_pause"] / 2 > sde_board.MOST_LATENCY
