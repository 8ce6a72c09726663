"""What each construct of C is printed as."""

import textwrap

import pytest
from importing import Toolchain, build, import_files, import_source
from sde_testing import COMPILERS, SDEC, run, sdec

CASES = {
    "scalars": (
        "struct s { char a; signed char b; unsigned short c; long long d; _Bool e; float f; };",
        """
        typedef s {
          char a;
          i8 b;
          u16 c;
          i64 d;
          bool e;
          f32 f;
        }
        """,
    ),
    "standard integers": (
        """#include <stddef.h>
        #include <stdint.h>
        typedef uint8_t u8;
        struct s { uint32_t a; size_t b; const u8 *c; };""",
        """
        typedef s {
          u32 a;
          usize b;
          ptr<const u8> c;
        }
        """,
    ),
    "pointers": (
        """typedef int handler(int);
        struct s { struct s *a; const char *const *b; const void *c; struct hidden *d;
                   handler *e; void (**f)(void); int (*g)[2]; int *h[2]; };""",
        """
        typedef s {
          ptr<s> a;
          ptr<const ptr<const char>> b;
          ptr<const void> c;
          ptr d;
          fnptr e;
          ptr<fnptr> f;
          ptr g;
          ptr<i32> h[2];
        }
        """,
    ),
    "members in place": (
        "typedef union { struct { short a, b; }; struct { int c; } d[2][3]; } s;",
        """
        typedef s {
          union {
            struct {
              i16 a;
              i16 b;
            };
            struct {
              i32 c;
            } d[2][3];
          }
        }
        """,
    ),
    "aliases": (
        """typedef struct point { int x; } point;
        typedef point line[2];
        typedef struct { line *a; line b; } s;""",
        """
        typedef point {
          i32 x;
        }

        typedef line = point[2];

        typedef s {
          ptr<line> a;
          line b;
        }
        """,
    ),
    "enums": (
        """enum sign { MINUS = -1, PLUS = 200 };
        typedef enum { LEAST = -9223372036854775807L - 1 } wide;
        struct s { enum sign a : 9, b : 2; wide c; enum { TOP = 0xFFFFFFFF } d; };""",
        """
        enum sign : i32 {
          MINUS = -1,
          PLUS = 200,
        }

        enum wide : i64 {
          LEAST = -9223372036854775808,
        }

        const TOP = 4294967295;

        typedef s {
          sign a : 9;
          i32 b : 2;
          wide c;
          u32 d;
        }
        """,
    ),
    "packing": (
        "#pragma pack(2)\nstruct s { char a; int b; char c; };",
        """
        typedef s @layout(packed) {
          char a;
          i32 b @align(2);
          char c;
        }
        """,
    ),
    "padding": (
        "struct s { unsigned a : 1, : 7, b : 4; int : 32; char c; };",
        """
        typedef s {
          u32 a : 1;
          u8 : 7;
          u32 b : 4;
          u64 : 52;
          char c;
        }
        """,
    ),
    "flexible array": (
        "typedef short list[]; struct s { int count; list items; };",
        """
        typedef s {
          i32 count;
          i16 items[derived length_of_s_items];
        }
        """,
    ),
}


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("case", CASES)
def test_construct(tmp_path, case, compiler):
    source, expected = CASES[case]
    imported = import_files(tmp_path, build(tmp_path, source, Toolchain(compiler)), "--type", "s")
    assert imported.text == textwrap.dedent(expected).lstrip()
    assert imported.warnings == ""
    assert sdec("check", imported.idl).stderr == ""


def test_char_bit_field_keeps_the_compilers_sign(tmp_path):
    for flag, member in (("-fsigned-char", "i8 a : 3;"), ("-funsigned-char", "u8 a : 3;")):
        source = "struct s { char a : 3; };"
        assert member in import_source(tmp_path, source, Toolchain("gcc", (flag,))).text


def test_storage_order(tmp_path):
    source = """struct __attribute__((scalar_storage_order("big-endian"))) s {
        unsigned a : 3, : 2, b : 9; short c; };"""
    members = import_source(tmp_path, source).layouts("c")["s"]["members"]
    found = [(one["offset"], one.get("bit"), one["endian"]) for one in members]
    assert found == [(0, 0, "big"), (0, 5, "big"), (2, None, "big")]


@pytest.mark.parametrize(
    "source, warning",
    [
        (
            "struct s { long double a; };",
            "'s.a' becomes opaque(16, 16): SDE cannot express 'long double'",
        ),
        (
            "struct s { __int128 a : 100; };",
            "'s' becomes opaque(16, 16): SDE cannot express a bit-field of this type",
        ),
        (
            "struct f { int n; char rest[]; }; struct s { struct f a; int b; };",
            "'s.a' becomes opaque(4, 4): SDE cannot express a struct with a flexible array in this"
            " place",
        ),
        ("struct s { int a[0]; int b; };", "'s.a' takes no room, so it is left out"),
        ("struct s {};", "'s' has size 0 in C, but an object of SDE has at least one byte"),
        (
            "typedef int s __attribute__((aligned(8)));",
            "the size of 's', 4, is no multiple of its alignment, 8; only members of this type"
            " keep it",
        ),
    ],
)
def test_loss_is_reported(tmp_path, source, warning):
    imported = import_source(tmp_path, source)
    assert imported.warnings == f"sdec: warning: {warning}\n"
    imported.assert_header_compiles()


def test_types_local_to_a_function(tmp_path):
    source = """int f(int n) {
        struct local { int a; } one = {n};
        struct variable { int a[n]; } two;
        typedef int row[n];
        return one.a + (int)sizeof two + (int)sizeof(row); }"""
    assert import_source(tmp_path, source).text == "typedef local {\n  i32 a;\n}\n"


@pytest.mark.parametrize("compiler", COMPILERS)
def test_classes(tmp_path, compiler):
    source = """struct empty {};
        struct base { int a; static int shared; };
        namespace space { class child : empty, base { int &b; int base::*c; }; }
        struct diamond : virtual base { char d; };
        template <class T> struct box { T *e; };
        diamond one; box<base> two; space::child *three; int size = sizeof *three;"""
    imported = import_files(tmp_path, build(tmp_path, source, Toolchain(compiler), "c.cpp"))
    layouts = imported.layouts("c")
    members = [(one["path"], one["offset"]) for one in layouts["child"]["members"]]
    assert members == [("base", 0), ("b", 8), ("c", 16)]
    assert [layouts[name]["size"] for name in ("empty", "diamond", "box_base_")] == [1, 16, 8]
    imported.assert_header_compiles()


def test_long_chains_need_no_stack(tmp_path):
    length = 3000
    source = "typedef int t0;\n" + "".join(
        f"typedef t{index - 1} t{index}; struct s{index} {{ struct s{index + 1} *next; }};\n"
        for index in range(1, length)
    )
    # clang then describes the far end of the typedefs first.
    source += f"t{length - 1} last; struct s1 first;"
    built = Toolchain("clang").compile(tmp_path / "c.c", source, "-g")
    text = run("sh", "-c", 'ulimit -s 192 && exec "$0" import "$1"', SDEC, built).stdout
    assert text.count("typedef ") == 2 * length - 1


def test_deep_and_repeated_records_stay_small(tmp_path):
    doubling = "struct { " * 24 + "char c;" + " } a, b;" * 24
    deep = "struct { " * 300 + "char c;" + " } a;" * 300
    source = f"struct doubling {{ {doubling} }}; struct deep {{ {deep} char d{'[1]' * 300}; }};"
    imported = import_source(tmp_path, source)
    assert imported.text.count("\n") < 10_000
    layouts = imported.layouts("c")
    assert (layouts["doubling"]["size"], layouts["deep"]["size"]) == (2**24, 2)
