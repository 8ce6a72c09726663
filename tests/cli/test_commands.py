"""Exit statuses, and how errors reach the user."""

import json
import os
import pty
import re
import subprocess

import pytest
from projects import Project, contents, error_places
from sde_messages import messages_in, require_message
from sde_testing import SDEC, sdec

SOUND = {"m.idl": "typedef t { u8 a; }\n"}
FAULTY = {"m.idl": "typedef t { widget a; }\n"}
COMMANDS = [("check",), ("layout",), ("generate", "-o", "out")]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])
def test_sound_input_gives_0_and_only_layout_prints(command, tmp_path):
    result = Project(tmp_path, SOUND).sdec(*command)
    assert result.stderr == ""
    assert (result.stdout != "") == (command[0] == "layout")
    assert (contents(tmp_path).keys() != SOUND.keys()) == (command[0] == "generate")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])
@pytest.mark.parametrize(
    "text",
    ["typedef t {", "import absent;", FAULTY["m.idl"], "typedef t { u8 new; }"],
    ids=["syntax", "import", "name", "c_name"],
)
def test_faulty_input_gives_1(command, text, tmp_path):
    result = Project(tmp_path, {"m.idl": text}).sdec(*command, status=1)
    assert len(error_places(result.stderr)) == 1
    assert result.stdout == ""


@pytest.mark.parametrize(
    "words, culprit",
    [
        ("", "command"),
        ("compile m.idl", "compile"),
        ("check", "files"),
        ("check m.idl --fast", "--fast"),
        ("check m.idl -o out", "-o"),
        ("check m.idl -I", "-I"),
        ("check m.idl --layout tight", "tight"),
        ("generate m.idl", "-o"),
        ("layout m.idl --format yaml", "yaml"),
        ("targets m.idl", "m.idl"),
    ],
)
def test_faulty_command_line_gives_2_and_names_the_culprit(words, culprit, tmp_path):
    Project(tmp_path, SOUND)
    result = sdec(*words.split(), status=2, cwd=tmp_path)
    assert result.stderr.startswith("sdec: error: ")
    assert culprit in result.stderr.splitlines()[0]
    assert result.stdout == ""


def test_unknown_target_is_a_faulty_command_line(tmp_path):
    result = Project(tmp_path, SOUND).sdec("check", "--target", "x86-64", status=2)
    require_message(result.stderr, "kUnknownTarget")
    assert "did you mean 'x86_64'?" in result.stderr


def test_help_and_version_go_to_standard_output():
    assert {"generate", "check", "layout", "targets"} <= set(sdec("--help").stdout.split())
    assert "--depfile" in sdec("generate", "--help").stdout
    assert re.fullmatch(r"sdec \d+(\.\d+)+\n", sdec("--version").stdout)


def test_a_warning_gives_0_and_stays_out_of_the_report(tmp_path):
    project = Project(tmp_path, {"m.idl": "typedef t { u8 length; u8[lenght] a; }"})
    result = project.sdec("layout", "--format", "json")
    require_message(result.stderr, "kLengthTakenAsFunction")
    assert json.loads(result.stdout)["types"][0]["dynamic"]


def test_an_empty_file_is_a_module(tmp_path):
    project = Project(tmp_path, {"m.idl": ""})
    project.generate()
    project.compile('#include "m_private.h"\n')
    assert json.loads(project.sdec("layout", "--format", "json").stdout)["types"] == []


def test_a_folder_is_no_input(tmp_path):
    (tmp_path / "m.idl").mkdir()
    require_message(sdec("check", "m.idl", status=1, cwd=tmp_path).stderr, "kCannotRead")


def test_a_file_given_twice_counts_once(tmp_path):
    project = Project(tmp_path, SOUND)
    assert project.sdec("layout", "./m.idl").stdout == project.sdec("layout").stdout


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
def test_a_report_that_cannot_be_written_is_a_failure(tmp_path):
    Project(tmp_path, SOUND)
    with open("/dev/full", "wb") as full:
        command = [SDEC, "layout", "m.idl"]
        result = subprocess.run(command, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1
    require_message(result.stderr.decode(), "kCannotWrite")


def lines_with_errors(folder, files):
    stderr = Project(folder, files).sdec("check", status=1).stderr
    return [place.rsplit(":", 1)[0] for place in error_places(stderr)]


def marked_lines(files):
    return [
        f"{name}:{number}"
        for name, text in files.items()
        for number, line in enumerate(text.splitlines(), 1)
        if line.endswith("// wrong")
    ]


INDEPENDENT_MISTAKES = {
    "syntax": {
        "a.idl": """
            typedef one { u8 a u8 b; }  // wrong
            typedef two {
              u8[ a;  // wrong
              u8 fine;
              ptr<u8 b;  // wrong
            }
            const A = ;  // wrong
            """,
        "b.idl": "enum kind { A B }  // wrong",
    },
    "meaning": {
        "a.idl": """
            const A = 1 / 0;  // wrong
            typedef one {
              widget w;  // wrong
              u8 bits : 9;  // wrong
              u8 a @shiny;  // wrong
            }
            typedef uses_both { one o; u8[A] bytes; }
            typedef loop { loop again; }  // wrong
            typedef pinned { u32 a @at(1); }  // wrong
            service unbound();  // wrong
            """,
        "a.imp": """
            implements a;
            service unknown { f }  // wrong
            """,
        "b.idl": "typedef other { union { ref<other> r; u8 n; } u; }  // wrong",
    },
    "c_names": {
        "a.idl": """
            typedef one { u8 new; }  // wrong
            typedef two { u8 view; }  // wrong
            """,
    },
    "syntax_and_meaning": {
        "a.idl": "typedef one { u8 a u8 b; }  // wrong",
        "b.idl": "typedef two { u8 bits : 9; }  // wrong",
    },
    "meaning_and_c_names": {
        "a.idl": """
            typedef one { widget w; }  // wrong
            typedef two { u8 new; }  // wrong
            """,
    },
}


@pytest.mark.parametrize("kind", INDEPENDENT_MISTAKES)
def test_one_run_reports_each_independent_mistake_once_and_in_order(kind, tmp_path):
    files = INDEPENDENT_MISTAKES[kind]
    assert lines_with_errors(tmp_path, files) == marked_lines(files)


def test_each_missing_file_is_reported(tmp_path):
    result = sdec("check", "a.idl", "b.imp", status=1, cwd=tmp_path)
    assert messages_in(result.stderr) == ["kCannotRead", "kCannotRead"]


def errors_on_a_terminal(folder, **variables):
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
    screen, terminal = pty.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb", buffering=0) as device:
        subprocess.run([SDEC, "check", "m.idl"], cwd=folder, stderr=device, env=environment)
        device.write(b"END")
        text = b""
        while not text.endswith(b"END"):
            text += shown.read(4096)
    return text.decode().removesuffix("END").replace("\r\n", "\n")


@pytest.mark.skipif(not os.path.exists("/dev/pts/ptmx"), reason="a bare chroot has no terminals")
def test_colour_is_for_terminals_only(tmp_path):
    plain = Project(tmp_path, FAULTY).sdec("check", status=1).stderr
    assert "\x1b" not in plain
    coloured = errors_on_a_terminal(tmp_path)
    assert "\x1b[31m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain
    assert errors_on_a_terminal(tmp_path, NO_COLOR="1") == plain
    assert errors_on_a_terminal(tmp_path, TERM="dumb") == plain


def test_an_excerpt_sends_no_control_code_to_the_terminal(tmp_path):
    project = Project(tmp_path, {"m.idl": "typedef t { widget a; } // \x1b[2J\a\b\n"})
    assert not set(project.sdec("check", status=1).stderr) & set("\x1b\a\b")


def test_the_caret_stands_under_its_word_after_tabs_and_accents(tmp_path):
    project = Project(tmp_path, {"m.idl": "\ttypedef t { /* é€ */\twidget a; }\n"})
    _, line, caret = project.sdec("check", status=1).stderr.expandtabs().splitlines()
    assert caret.index("^~~~~~") == line.index("widget")
