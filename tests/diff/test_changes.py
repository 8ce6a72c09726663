"""Each way in which stored bytes can change their meaning, and each that only looks like one."""

import pytest
from reports import diff


def t(members, attributes=""):
    return f"typedef t {attributes} {{ {members} }}"


def packed(members, more=""):
    return t(members, f"@layout(packed) {more}")


def family(tag, case):
    return f"abstract typedef a({tag}) {{ u8 x; u8 y; }} typedef b : a case {case} {{ u8 z; }}"


def encoded(name):
    functions = f"encode to_{name}; decode from_{name};"
    return t("ref<t> next;"), f"references {{ storage u16; {functions} }}"


BREAKING = {
    "moved": (
        t("u8 a; u8 b;"),
        t("u8 b; u8 a;"),
        ["m.t: a moved from 0 to 1", "m.t: b moved from 1 to 0"],
    ),
    "grew": (
        t("u16 a;"),
        t("u32 a;"),
        [
            "m.t: changed alignment from 2 to 4",
            "m.t: grew from 2 to 4 bytes",
            "m.t: a changed type from u16 to u32",
            "m.t: a grew from 2 to 4 bytes",
        ],
    ),
    "same size, other type": (t("u32 a;"), t("f32 a;"), ["m.t: a changed type from u32 to f32"]),
    "came into a hole": (t("u32 a; u8 b;"), t("u32 a; u8 b; u8 c;"), ["m.t: c added at 5"]),
    "came at the end": (
        t("u8 n; u8[n] a;"),
        t("u8 n; u8[n] a; u8[n] b;"),
        ["m.t: b added after a"],
    ),
    "went": (t("u32 a; u8 b; u8 c;"), t("u32 a; u8 b;"), ["m.t: c removed"]),
    "renamed": (t("u8 a;"), t("u8 b;"), ["m.t: a replaced by b"]),
    "type went": (t("u8 a;"), "typedef u { u8 a; }", ["m.t: removed", "m.u: added"]),
    "byte order": (
        t("u16[2] a;"),
        t("u16[2] a @endian(big);"),
        ["m.t: a changed byte order from little to big"],
    ),
    "byte order of the target": (
        t("u16 a; u8 b; u16 c @endian(big);"),
        (t("u16 a; u8 b; u16 c @endian(big);"), "--target sparc64"),
        [
            "the target changed from x86_64 to sparc64",
            "m.t: a changed byte order from little to big",
        ],
    ),
    "pointers of the target": (
        packed("ptr a;"),
        (packed("ptr a;"), "--target i686"),
        [
            "the target changed from x86_64 to i686",
            "m.t: shrank from 8 to 4 bytes",
            "m.t: a shrank from 8 to 4 bytes",
        ],
    ),
    "bit-field's width": (
        packed("u8 a : 3; u8 b : 2;"),
        packed("u8 a : 4; u8 b : 2;"),
        ["m.t: a grew from 3 to 4 bits", "m.t: b moved from 0:3 to 0:4"],
    ),
    "bit order": (
        packed("u16 a : 13; u8 b : 3;"),
        packed("u16 a : 13; u8 b : 3;", "@endian(big)"),
        ["m.t: a moved from 0:0 to 0:0 from the top", "m.t: b moved from 1:5 to 1:0"],
    ),
    "dimensions": (
        t("u8[2][3] a;"),
        t("u8[3][2] a;"),
        ["m.t: a changed length from [2][3] to [3][2]"],
    ),
    "length expression": (
        t("u8 n; u8[n] a;"),
        t("u8 n; u8[n + 1] a;"),
        ["m.t: a changed length from [n] to [n + 1]"],
    ),
    "stride": (
        t("u8 n @align(2); struct { u8 x; }[n] a @align(2);"),
        t("u8 n @align(2); struct { u8 x @align(2); }[n] a;"),
        ["m.t: a changed stride from 1 to 2"],
    ),
    "dynamic stride": (
        t("u16 n; struct { u8 x; u8[n] y; }[2] a @align(2);"),
        t("u16 n; struct { u8 x @align(2); u8[n] y; }[2] a;"),
        ["m.t: a changed stride from a multiple of 1 to a multiple of 2"],
    ),
    "element's members": (
        t("struct { u8 x; u8 y; }[2] a;"),
        t("struct { u8 y; u8 x; }[2] a;"),
        ["m.t: a.x moved from 0 to 1", "m.t: a.y moved from 1 to 0"],
    ),
    "order of dynamic members": (
        packed("u8 n; u8[n] a; u8[n] b; u8[n] c;"),
        packed("u8 n; u8[n] a; u8[n] c; u8[n] b;"),
        [
            "m.t: b moved from after a to after c",
            "m.t: c moved from after b to after a",
        ],
    ),
    "padding before a dynamic member": (
        packed("u8 n @align(4); u8[n] a; u8[n] b;"),
        packed("u8 n @align(4); u8[n] a; u8[n] b @align(4);"),
        ["m.t: b moved from after a to a multiple of 4 after a"],
    ),
    "arms": (
        t("u8 k; union(k) { u8 a; i8 b; };"),
        t("u8 k; union(k) { i8 b; u8 a; };"),
        ["m.t: a changed arm from k = 0 to k = 1", "m.t: b changed arm from k = 1 to k = 0"],
    ),
    "tag": (
        t("u8 j; u8 k; union(j) { u8 a; } u;"),
        t("u8 j; u8 k; union(k) { u8 a; } u;"),
        ["m.t: u.a changed arm from j = 0 to k = 0", "m.t: union(j) u replaced by union(k) u"],
    ),
    "empty arm falls to the default": (
        t("u8 k; union(k) { case 1: ; default: u8 a; };"),
        t("u8 k; union(k) { case 2: ; default: u8 a; };"),
        ["m.t: union(k) changed labels from 1, default to 2, default"],
    ),
    "inside an arm that follows a dynamic member": (
        packed("u8 n; u8[n] a; union <n> { struct { u8 x; u8 y; }; };"),
        packed("u8 n; u8[n] a; union <n> { struct { u8 y; u8 x; }; };"),
        [
            "m.t: x moved from 0 in its arm to 1 in its arm",
            "m.t: y moved from 1 in its arm to 0 in its arm",
        ],
    ),
    "room of an arm": (
        packed("u8 k; union <k> { struct { u8 x; }; };"),
        packed("u8 k; union <k> { struct { u8 x; u8 : 8; }; };"),
        ["m.t: arm 0 of union(k) grew from 1 to 2 bytes"],
    ),
    "enum values": (
        "enum e { A, B }" + t("e[2] a;"),
        "enum e { B, A }" + t("e[2] a;"),
        [
            "m.e: A changed value from 0 to 1",
            "m.e: B changed value from 1 to 0",
            "m.t: a holds m.e, which changed",
        ],
    ),
    "enumerator went": ("enum e { A, B }", "enum e { A }", ["m.e: B removed"]),
    "embedded twice over": (
        t("u8 a;") + "typedef u { t b; ptr<t> c; } typedef v { u[2] d; }",
        t("i8 a;") + "typedef u { t b; ptr<t> c; } typedef v { u[2] d; }",
        [
            "m.t: a changed type from u8 to i8",
            "m.u: b holds m.t, which changed",
            "m.v: d holds m.u, which changed",
        ],
    ),
    "implementation": (
        ("typedef n {}" + t("n a;"), "type n { u8 }"),
        ("typedef n {}" + t("n a;"), "type n { i8 }"),
        [
            "m.n: (value) changed type from u8 to i8",
            "m.t: a changed storage from u8 to i8",
            "m.t: a holds m.n, which changed",
        ],
    ),
    "C type": (
        'typedef t @ctype("a_t") = opaque(4);',
        'typedef t @ctype("b_t") = opaque(4);',
        ["m.t: changed storage from a_t to b_t"],
    ),
    "case": (family("x", 1), family("x", 2), ["m.b: changed case from 1 to 2"]),
    "base's tag": (family("x", 1), family("y", 1), ["m.a: changed tag from x to y"]),
    "word": (
        "typedef w = union word { u8 a; void b; void c; };",
        "typedef w = union word { u8 a; void c; void b; };",
        [
            "m.w: b changed arm from bits & 0xff == 0x1 to bits & 0xff == 0x2",
            "m.w: c changed arm from bits & 0xff == 0x2 to bits & 0xff == 0x1",
        ],
    ),
    "encoding": (
        encoded("offset"),
        encoded("handle"),
        ["m.t: next changed encoding from to_offset to to_handle"],
    ),
    "live count": (
        t("u8 n; ref<t>[2] a @live(n);"),
        t("u8 n; ref<t>[2] a @live(n + 1);"),
        ["m.t: a changed live count from n to n + 1"],
    ),
}

HARMLESS = {
    "comments and hints": (t("u8 a;"), "/// New.\n" + t("u8 a @hot @name(b);"), []),
    "pinned": (t("u8 a; u8 b;"), t("u8 b @at(1); u8 a @at(0);"), []),
    "policy": (t("u32 n; u8 b; u8[n] c;"), (t("u32 n; u8 b; u8[n] c;"), "--layout c"), []),
    "new type": (t("u8 a;"), "typedef u { u8 a; }" + t("u8 a;"), ["m.u: added"]),
    "new enumerator": (
        "enum e { A }" + t("e a;"),
        "enum e { A, B }" + t("e a;"),
        ["m.e: B added as 1"],
    ),
    "like target": (
        t("ptr a;"),
        (t("ptr a;"), "--target aarch64"),
        ["the target changed from x86_64 to aarch64"],
    ),
    "the target's own order": (t("u16 a;"), t("u16 a @endian(little);"), []),
    "order of one byte": (t("u8 a; char[2] b;"), t("u8 a; char[2] b;", "@endian(big)"), []),
    "bits counted from the other end": (
        packed("u8 a : 3; u8 b : 5;"),
        packed("u8 b : 5; u8 a : 3;", "@endian(big)"),
        [],
    ),
    "order of labelled arms": (
        t("u8 k; union(k) { case 1, 10: u8 a; case 2: i8 b; };"),
        t("u8 k; union(k) { case 2: i8 b; case 10, 1: u8 a; };"),
        [],
    ),
    "order of untagged arms": (t("union { u8 a; i8 b; };"), t("union { i8 b; u8 a; };"), []),
    "order of unions": (
        t("u8 k; union(k) { u16 a; }; union(k) { case 1: u32 b; };"),
        t("u8 k; union(k) { case 1: u32 b; }; union(k) { u16 a; };"),
        [],
    ),
}


@pytest.mark.parametrize("old, new, lines", BREAKING.values(), ids=BREAKING)
def test_breaking_change(tmp_path, old, new, lines):
    result = diff(tmp_path, old, new, status=1)
    assert (result.stdout.splitlines(), result.stderr) == (lines, "")


@pytest.mark.parametrize("old, new, lines", HARMLESS.values(), ids=HARMLESS)
def test_harmless_change(tmp_path, old, new, lines):
    result = diff(tmp_path, old, new, status=0)
    assert (result.stdout.splitlines(), result.stderr) == (lines, "")


def test_change_reaches_the_end_of_a_long_chain(tmp_path):
    chain = "".join(f"typedef t{n + 1} {{ t{n} a; }}" for n in range(3000))
    old, new = (f"typedef t0 {{ {scalar} a; }} {chain}" for scalar in ("u8", "i8"))
    lines = diff(tmp_path, old, new, status=1).stdout.splitlines()
    assert (len(lines), lines[-1]) == (3001, "m.t3000: a holds m.t2999, which changed")
