"""Reports that are damaged, saved in other ways, or older than this sdec."""

import json
from random import Random

import pytest
from reports import write_report
from sde_testing import SOURCE_DIR, TEST_ALL, sdec

TOUR = (SOURCE_DIR / "tests" / "gdb" / "tour.idl").read_text()
SMALL = "enum e { A }\ntypedef t { u16 a; e b; u8[b] c; }"


@pytest.fixture
def good(tmp_path):
    return write_report(tmp_path, SMALL)


def against(good, contents, status):
    other = good.with_name("other.json")
    other.write_bytes(contents if isinstance(contents, bytes) else json.dumps(contents).encode())
    return sdec("diff", good.name, other.name, status=status, cwd=good.parent)


def nested_members(report):
    member = '{"path": "a%d", "type": "u8", "offset": 0, "size": 1, "members": ['
    members = "".join(member % depth for depth in range(20_000)) + "]}" * 20_000
    report["types"][0]["members"] = "here"
    return json.dumps(report).replace('"here"', f"[{members}]").encode()


def edited(change):
    def edit(report):
        change(report)
        return report

    return edit


DAMAGE = {
    "it ends too soon": lambda report: json.dumps(report).encode()[:-9],
    "line 2 is not JSON": lambda report: b'{\n<<<<<<< HEAD\n"format": 1}',
    "line 1 is not JSON": lambda report: b"m.t: 2 bytes, align 2",
    "line 3 is not JSON": lambda report: b'{"format":\n\n1e999}',
    "/types is not an array": edited(lambda report: report.update(types={})),
    "it is not an object": lambda report: b"[" * 100_000 + b"]" * 100_000,
    'it has no "types"': edited(lambda report: report.pop("types")),
    "a report of format 2": edited(lambda report: report.update(format=2)),
    "/types/1 repeats a name": edited(lambda report: report["types"].extend(report["types"])),
    "/types/0/size is not a whole": edited(lambda report: report["types"][0].update(size=-1)),
    '/types/0/members/1 has no "offset"': edited(
        lambda report: report["types"][0]["members"][1].pop("offset")
    ),
    "/tail/0 names no member": edited(lambda report: report["types"][0].update(tail=["z"])),
    "is not the number of a union": edited(lambda report: report["types"][0].update(tail=[0])),
    "is nested too deeply": nested_members,
    "UTF-16": lambda report: json.dumps(report).encode("utf-16"),
}


@pytest.mark.parametrize("reason", DAMAGE)
def test_damaged_report_is_refused_with_its_reason(good, reason):
    result = against(good, DAMAGE[reason](json.loads(good.read_text())), status=2)
    assert result.stdout == ""
    assert result.stderr.startswith("sdec: error: 'other.json' ") and reason in result.stderr


def test_unreadable_files_and_command_lines(good, tmp_path):
    assert "it ends too soon" in against(good, b"", status=2).stderr
    assert sdec("diff", tmp_path / "gone", tmp_path, status=2).stderr.count("cannot read") == 2
    for files in ([good], [good] * 3):
        assert "files" in sdec("diff", *files, status=2).stderr


def test_saved_forms_are_the_same_report(good):
    text = good.read_text()
    sorted_keys = json.dumps(json.loads(text), sort_keys=True)
    for form in ("\ufeff" + text, text.replace("\n", "\r\n"), sorted_keys):
        assert against(good, form.encode(), status=0).stdout == ""


def test_names_cannot_drive_the_terminal(good):
    report = json.loads(good.read_text())
    report["types"][0]["name"] = "m.\x1b[2J"
    assert against(good, report, status=1).stdout == "m.t: removed\nm.\ufffd[2J: added\n"


def test_report_of_an_earlier_sdec_is_compared_as_far_as_it_goes(good):
    members = [
        {"path": "a", "type": "u16", "offset": 0, "size": 2, "align": 2},
        {"path": "b", "type": "m.e", "offset": 2, "size": 1, "align": 1},
        {"path": "c", "type": "u8[b]", "offset": 3, "size": None, "align": 1, "stride": 1},
    ]
    types = [{"name": "m.t", "size": 3, "align": 2, "dynamic": True, "members": members}]
    report = {"format": 1, "target": "x86_64", "types": types}
    result = against(good, report, status=0)
    assert result.stdout == "" and "warning: 'other.json' lists no enums" in result.stderr
    assert "sparc64" in against(good, {**report, "target": "sparc64"}, status=1).stdout
    members[2]["offset"] = 4
    assert against(good, report, status=1).stdout == "m.t: c moved from 3 to 4\n"


def places(value):
    """Each container in the value, with each of its keys."""
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_no_wrong_value_crashes(tmp_path):
    good = write_report(tmp_path, TOUR)
    random = Random(0)
    statuses = set()
    for _ in range(3000 if TEST_ALL else 120):
        report = json.loads(good.read_text())
        holder, key = random.choice(list(places(report)))
        holder[key] = random.choice([None, True, -1, 7, 2**64 - 1, 0.5, "", "tour.pair", [], {}])
        result = against(good, report, status=None)
        assert bool(result.stderr) == (result.returncode == 2), result.stderr
        assert "internal" not in result.stderr
        statuses.add(result.returncode)
    assert statuses == {0, 1, 2}


def test_generate_writes_nothing_unless_the_baseline_holds(good, tmp_path):
    def generate(idl, status):
        (tmp_path / "m.idl").write_text(idl)
        options = ("--target", "x86_64", "--baseline", good.name, "--depfile", "m.d")
        return sdec("generate", "m.idl", "-o", "out", *options, status=status, cwd=tmp_path).stderr

    assert "note: m.t: a changed type from u16 to i16" in generate(SMALL.replace("u16", "i16"), 1)
    assert not (tmp_path / "out").exists()
    assert generate(SMALL + "typedef u { u8 a; }", 0) == ""
    assert good.name in (tmp_path / "m.d").read_text()
    good.write_text("{")
    assert "it ends too soon" in generate(SMALL, 1)
    good.unlink()
    assert "does not exist" in generate(SMALL, 1)
