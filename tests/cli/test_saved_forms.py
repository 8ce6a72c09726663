"""A file means the same however an editor saved it."""

import pytest
from projects import contents, error_places
from sde_messages import require_message
from sde_testing import sdec

SPECIFICATION = b"""/// A module.
module m;
// A remark.
enum kind {
    ONE,  /// The first.
    TWO
}
/* A remark
   of two lines. */
/// A type,
/// in two lines.
typedef t {
    /// A member.
    kind k;
}
service f(t value);  /// The last line.
"""
IMPLEMENTATION = b"""include "f.h";
service f { inline do_f }  // A remark.
"""

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
ON_ONE_LINE = bytes(byte for byte in range(256) if byte not in b"\r\n")

FORMS = {
    "byte_order_mark": lambda text: BYTE_ORDER_MARK + text,
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "cr": lambda text: text.replace(b"\n", b"\r"),
    "mixed_line_ends": lambda text: text.replace(b";\n", b";\r\n"),
    "tabs": lambda text: text.replace(b"    ", b"\t"),
    "trailing_blanks": lambda text: text.replace(b"\n", b" \t\n"),
    "no_last_newline": lambda text: text.rstrip(),
    "form_feeds": lambda text: text.replace(b";\n", b";\f\n"),
    "any_bytes_in_comments": lambda text: text.replace(b"A remark", ON_ONE_LINE),
    "backslash_ends_a_comment": lambda text: text.replace(b"A remark.", b"\\"),
}


def run_on(folder, specification, implementation, status=0):
    folder.mkdir()
    (folder / "m.idl").write_bytes(specification)
    (folder / "m.imp").write_bytes(implementation)
    return sdec("generate", "m.idl", "m.imp", "-o", "out", cwd=folder, status=status).stderr


@pytest.mark.parametrize("form", FORMS)
def test_the_headers_are_the_same(form, tmp_path):
    saved = FORMS[form]
    assert saved(SPECIFICATION) != SPECIFICATION
    run_on(tmp_path / "plain", SPECIFICATION, IMPLEMENTATION)
    assert run_on(tmp_path / "saved", saved(SPECIFICATION), saved(IMPLEMENTATION)) == ""
    assert contents(tmp_path / "saved/out") == contents(tmp_path / "plain/out")


def test_accents_and_spaces_in_a_path_change_nothing(tmp_path):
    run_on(tmp_path / "plain", SPECIFICATION, IMPLEMENTATION)
    folder = tmp_path / "été à Київ"
    folder.mkdir()
    (folder / "modèle 1.idl").write_bytes(SPECIFICATION)
    (folder / "réalisé.imp").write_bytes(IMPLEMENTATION)
    assert sdec("generate", *sorted(folder.iterdir()), "-o", folder / "généré").stderr == ""
    assert contents(folder / "généré") == contents(tmp_path / "plain/out")


@pytest.mark.parametrize("form", ["byte_order_mark", "crlf", "cr", "no_last_newline"])
def test_the_errors_are_the_same(form, tmp_path):
    faulty = b"const A = B;\n\n/* one\ntwo */ const C = D;\n"
    plain = run_on(tmp_path / "plain", faulty, b"", status=1)
    assert error_places(plain) == ["m.idl:1:11", "m.idl:4:18"]
    assert run_on(tmp_path / "saved", FORMS[form](faulty), b"", status=1) == plain


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_refused_by_name(encoding, tmp_path):
    wide = ("\ufeff" + SPECIFICATION.decode()).encode(encoding)
    require_message(run_on(tmp_path / "saved", wide, b"", status=1), "kWideEncoding")
