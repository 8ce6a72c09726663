"""`--target FILE`: what a target file means, and how a faulty one is refused."""

import json
import re

import pytest
from sde_messages import require_message
from sde_testing import SOURCE_DIR, compile_strictly, sdec, write_files

M68K = {
    "name": "m68k",
    "alignment_16": 2,
    "alignment_32": 2,
    "alignment_64": 2,
    "pointer_size": 4,
    "pointer_alignment": 2,
    "greatest_alignment": 2,
    "endian": "big",
    "bit_fields": "contiguous",
    "has_f64": True,
}
ARM = {
    **M68K,
    "name": "arm",
    "alignment_32": 4,
    "alignment_64": 8,
    "pointer_alignment": 4,
    "greatest_alignment": 8,
    "endian": "little",
    "bit_fields": "arm",
}
WINDOWS = {
    **ARM,
    "name": "x86_64-windows",
    "pointer_size": 8,
    "pointer_alignment": 8,
    "bit_fields": "microsoft",
}
I686 = {
    **ARM,
    "name": "i686",
    "alignment_64": 4,
    "greatest_alignment": 16,
    "bit_fields": "system_v",
}
WASM32 = {**ARM, "name": "wasm32", "greatest_alignment": 16, "bit_fields": "clang"}

MODULE = """
typedef scalars { u8 a; u16 b; u8 c; u32 d; u8 e; f64 f; u8 g; ptr h; opaque(32) i; }
typedef bits { u8 a : 7; u8 b : 2; u32 c : 20 @align(2); u64 : 1; }
"""


def text(**changes):
    return json.dumps({**M68K, **changes}, indent=2)


@pytest.fixture
def with_file(tmp_path):
    """Runs sdec on MODULE, with the given text or bytes as its target file."""

    def run(contents, *command, status=0):
        data = contents if isinstance(contents, bytes) else contents.encode()
        (tmp_path / "t.json").write_bytes(data)
        return sdec(*command, "m.idl", "--target", "t.json", status=status, cwd=tmp_path)

    write_files(tmp_path, {"m.idl": MODULE})
    return run


@pytest.fixture
def errors_of(with_file):
    def run(contents):
        stderr = with_file(contents, "check", status=1).stderr
        return [line for line in stderr.splitlines() if re.match(r"\S+ error: ", line)]

    return run


def test_keys_are_those_that_cmake_writes():
    template = (SOURCE_DIR / "cmake" / "package" / "target.json.in").read_text()
    assert re.findall(r'"(\w+)":', template) == list(M68K)


@pytest.mark.parametrize("target", [M68K, ARM, WINDOWS, I686, WASM32], ids=lambda of: of["name"])
def test_file_gives_what_the_known_target_gives(target, with_file, tmp_path):
    command = ("layout", "--layout", "c", "--format", "json")
    from_file = with_file(json.dumps(target), *command)
    assert from_file.stdout == sdec(*command, tmp_path / "m.idl", "--target", target["name"]).stdout


def test_target_may_lack_f64(errors_of):
    (error,) = errors_of(text(name="tiny", has_f64=False))
    assert error.startswith("m.idl:2:") and "tiny" in error


@pytest.mark.parametrize(
    "contents",
    [
        "\ufeff" + text(),
        text().replace("\n", "\r\n") + "\r\n",
        "// t.json\n" + text().replace("true", "true /* in software */"),
        json.dumps(dict(reversed(M68K.items())), separators=(",", ":")),
        text(pointer_size=4.0),
    ],
    ids=["mark", "crlf", "comments", "reordered", "fraction"],
)
def test_spellings_of_one_file(contents, with_file):
    assert with_file(contents, "layout").stdout == with_file(text(), "layout").stdout


def test_name_stays_text(with_file, tmp_path):
    name = "µC {0} %s */ 'x' (rev? 2), $#"
    report = with_file(text(name=name), "layout", "--format", "json")
    assert json.loads(report.stdout)["target"] == name
    with_file(text(name=name, pointer_size=2), "generate", "-o", "out")
    errors = compile_strictly("-fsyntax-only", tmp_path / "out" / "m.h", compiler="clang", status=1)
    assert f"generated for {name}; run sdec" in errors.stderr


def test_headers_depend_on_the_file(with_file, tmp_path):
    with_file(text(), "generate", "-o", "out", "--depfile", "out.d")
    assert (tmp_path / "out.d").read_text().endswith(": \\\n  m.idl \\\n  t.json\n")


def test_faulty_file_is_quoted_and_nothing_is_written(with_file, tmp_path):
    result = with_file(text(endian="Big"), "generate", "-o", "out", status=1)
    assert result.stderr == (
        't.json:9:3: error: \'endian\' must be "little" or "big", not "Big"\n'
        '  "endian": "Big",\n'
        "  ^~~~~~~~\n"
    )
    assert not (tmp_path / "out").exists()


DEEP = "[" * 200_000 + "]" * 200_000
NOT_JSON = "error: this is not valid JSON:"
FAULTS = {
    "empty": ("", f"t.json:1:1: {NOT_JSON} unexpected end of input"),
    "last comma": (text().replace("true", "true,"), f"t.json:12:1: {NOT_JSON} unexpected '}}'"),
    "no comma": (text().replace('"big",', '"big"'), f"t.json:10:14: {NOT_JSON} unexpected string"),
    "after a mark": ("\ufeff{,}", f"t.json:1:2: {NOT_JSON} unexpected ','"),
    "cut short": (text()[:-2], f"t.json:11:18: {NOT_JSON} unexpected end of input"),
    "two objects": (text() + "{}", f"t.json:12:2: {NOT_JSON} unexpected '{{'"),
    "zero byte": (text() + "\0", f"t.json:12:2: {NOT_JSON} a zero byte"),
    "latin-1": (b'{"name": "\xb5C"}', f"t.json:1:11: {NOT_JSON} invalid string: ill-formed UTF-8"),
    "utf-16": (text().encode("utf-16"), "sdec: error: 't.json' is saved as UTF-16"),
    "overflow": ('{"name": 1e999}', f"t.json:1:14: {NOT_JSON} this number is out of range"),
    "huge": (text() + " " * 2**20, "sdec: error: 't.json' is larger than 1 MiB"),
    "deep": (DEEP, "t.json:1:1: error: expected a JSON object, found an array"),
    "deep and open": ("[" * 500_000, f"t.json:1:500001: {NOT_JSON} unexpected end of input"),
    "deep value": (
        text().replace("true", DEEP),
        "t.json:11:3: error: 'has_f64' must be true or false, not an array",
    ),
    "missing": (
        text().replace('"endian": "big",', "").replace('"name": "m68k",', ""),
        "t.json:1:1: error: this target lacks 'name', 'endian'",
    ),
    "unknown": (text(colour=1), "t.json:12:3: error: a target has no key 'colour'"),
    "misspelt": (
        text().replace("bit_fields", "bitfields"),
        "t.json:10:3: error: a target has no key 'bitfields'; did you mean 'bit_fields'?",
    ),
    "twice": (
        text().replace("true", 'true,\n"name": "other"'),
        "t.json:12:1: error: key 'name' is given twice",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_faulty_file(fault, errors_of):
    contents, expected = FAULTS[fault]
    (error,) = errors_of(contents)
    assert error.startswith(expected)


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("alignment_16", 0, "1 or 2, not 0"),
        ("alignment_32", 3, "1, 2 or 4, not 3"),
        ("alignment_64", -8, "1, 2, 4 or 8, not -8"),
        ("pointer_size", "4", '2, 4 or 8, not "4"'),
        ("pointer_size", 32, "2, 4 or 8, not 32"),
        ("pointer_size", 4.5, "2, 4 or 8, not 4.5"),
        ("pointer_size", 2**32 + 4, "2, 4 or 8, not 4294967300"),
        ("pointer_alignment", True, "1, 2, 4 or 8, not true"),
        ("greatest_alignment", None, "1, 2, 4, 8, 16, 32 or 64, not null"),
        ("has_f64", 1, "true or false, not 1"),
        ("endian", "x" * 99, '"little" or "big", not a longer string'),
        ("bit_fields", 0, '"system_v", "clang", "arm", "microsoft" or "contiguous", not 0'),
        ("has_f64", {}, "true or false, not an object"),
        ("alignment_32", 4, "at most 'alignment_64' (2), not 4"),
        ("alignment_64", 4, "at most 'greatest_alignment' (2), not 4"),
        ("pointer_alignment", 4, "at most 'greatest_alignment' (2), not 4"),
    ],
)
def test_faulty_value(key, value, expected, errors_of):
    line = list(M68K).index(key) + 2
    assert errors_of(text(**{key: value})) == [
        f"t.json:{line}:3: error: '{key}' must be {expected}"
    ]


@pytest.mark.parametrize("name", ["", "x" * 65, 'a"b', "a\\b", "a\nb", "a\0b", "??/", "\u202e", 7])
def test_name_that_c_would_misread(name, errors_of):
    (error,) = errors_of(text(name=name))
    assert error.startswith("t.json:2:3: error: 'name' must be a string of 1 to 64 bytes")


def test_each_message_of_the_catalogue_is_used(with_file):
    require_message(with_file("{", "check", status=1).stderr, "kBadJson")
    errors = with_file('{"endian": 1, "x": 1, "x": 2}', "check", status=1).stderr
    require_message(errors, "kBadTargetValue")
    require_message(errors, "kUnknownTargetKey")
    require_message(errors, "kTargetKeyTwice")
    require_message(errors, "kTargetLacksKeys")


def test_independent_faults_are_reported_together(errors_of):
    faulty = text(alignment_32=1, pointer_size=2, pointer_alignment=4, greatest_alignment=4, x=0)
    assert errors_of(faulty) == [
        "t.json:3:3: error: 'alignment_16' must be at most 'alignment_32' (1), not 2",
        "t.json:7:3: error: 'pointer_alignment' must be at most 'pointer_size' (2), not 4",
        "t.json:12:3: error: a target has no key 'x'",
    ]
