"""Whatever happens while `generate` writes, each header is wholly the old one or the new one."""

import os
import signal
import subprocess

import pytest
from projects import contents, generated, run_after
from sde_messages import require_message
from sde_testing import SDEC, find_program, run, write_files

GENERATE = (SDEC, "generate", "a.idl", "z.idl", "-o", "out")
# In blocks of 512 bytes: room for a.h, and for a part of z.h.
LITTLE_ROOM = "ulimit -c 0 && ulimit -f 200"


def version(scalar):
    types = "".join(f"typedef t{index} {{ {scalar} a; u8 b; }}\n" for index in range(300))
    return {"a.idl": f"typedef t {{ {scalar} a; }}", "z.idl": types}


def headers(folder):
    return {name: text for name, text in contents(folder).items() if not name.startswith(".")}


@pytest.fixture
def old(tmp_path):
    """The headers in out/, whose sources have changed since."""
    project = generated(tmp_path, version("u16"))
    write_files(tmp_path, version("u64"))
    return contents(project.out)


@pytest.fixture
def new(tmp_path):
    return contents(generated(tmp_path / "new", version("u64")).out)


def test_a_disk_that_fills_up_changes_nothing(old, tmp_path):
    stderr = run_after(f"trap '' XFSZ && {LITTLE_ROOM}", *GENERATE, cwd=tmp_path, status=1).stderr
    require_message(stderr, "kCannotWrite")
    assert "z.h" in stderr
    assert contents(tmp_path / "out") == old


def test_a_read_only_folder_changes_nothing(old, tmp_path):
    (tmp_path / "out").chmod(0o555)
    # Root gives up its right to write anywhere.
    humbly = [find_program("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    stderr = run(*humbly, *GENERATE, cwd=tmp_path, status=1).stderr
    (tmp_path / "out").chmod(0o755)
    require_message(stderr, "kCannotWrite")
    assert "Permission denied" in stderr
    assert contents(tmp_path / "out") == old


def test_a_kill_in_mid_write_changes_no_header_and_the_next_run_works(old, new, tmp_path):
    run_after(LITTLE_ROOM, *GENERATE, cwd=tmp_path, status=-signal.SIGXFSZ)
    assert headers(tmp_path / "out") == old
    run(*GENERATE, cwd=tmp_path)
    assert headers(tmp_path / "out") == new


@pytest.mark.parametrize("stop", ["INT", "TERM", "HUP"])
def test_a_request_to_stop_waits_until_all_is_written(stop, old, new, tmp_path):
    at_first_write = [find_program("strace"), "-o", "trace", f"--inject=write:signal={stop}:when=1"]
    resetting = ["env", f"--default-signal={stop}"]
    run(*resetting, *at_first_write, *GENERATE, cwd=tmp_path, status=-signal.Signals["SIG" + stop])
    assert contents(tmp_path / "out") == new != old


def test_the_draft_of_another_run_with_the_same_process_id_is_left_alone(old, new, tmp_path):
    run_after("echo theirs > out/.sdec-$$-0", *GENERATE, cwd=tmp_path)
    assert headers(tmp_path / "out") == new != old
    assert [draft.read_text() for draft in tmp_path.glob("out/.sdec-*")] == ["theirs\n"]


def test_runs_at_once_show_a_reader_only_whole_headers(old, new, tmp_path):
    write_files(tmp_path / "old", version("u16"))
    command = [*GENERATE[:-1], tmp_path / "out"]
    runs = [subprocess.Popen(command, cwd=tmp_path / side) for side in ["old", "new"] * 4]
    while any(process.poll() is None for process in runs):
        assert (tmp_path / "out/z.h").read_bytes() in (old["z.h"], new["z.h"])
    assert [process.returncode for process in runs] == [0] * len(runs)
    written = contents(tmp_path / "out")
    assert written.keys() == old.keys()
    assert all(text in (old[name], new[name]) for name, text in written.items())


@pytest.mark.parametrize("damage", [lambda text: text[:-1], lambda text: text[:-1] + b" "])
def test_a_long_header_is_compared_to_its_end(damage, new, tmp_path):
    header = tmp_path / "new/out/z.h"
    header.write_bytes(damage(new["z.h"]))
    run(*GENERATE, cwd=tmp_path / "new")
    assert header.read_bytes() == new["z.h"]
