"""gdb reads what the generated accessors wrote."""

import re
from pathlib import Path

import pytest
from sde_debugging import run_gdb
from sde_testing import SOURCE_DIR, compile_strictly, find_program, run, sdec, write_files

HERE = Path(__file__).parent
TO_STOP = ("-ex", "break stop", "-ex", "run")

PRINTED = {
    "scalars": "{flag = true, small = 200, negative = -5, large = 18446744073709551615, "
    "single = 1.5, real = -0.25, letter = 113 'q', sign = MINUS, name = 0x… \"label\", "
    'at = 0x… <point>, action = 0x… <make_static_objects>, raw = "a\\001c", '
    "grid = {{0, 0, 0}, {0, 0, 12}}}",
    "fields": "{low = 5, delta = -3, wide = 1234567, kind = LEAF, on = true}",
    "*wire": "{version = 4, across = 300, rest = -2, length = 2, sum = -70000, ratio = 0.5, "
    "little = 258, words = {0, 513}}",
    "variants": "{{kind = PAIR, pair = {a = 1, b = 2}, after = 9}, {kind = LEAF, after = 0}, "
    "{kind = 42, other = 2.5, after = 0}}",
    "overlay": "{whole = 16908801, bytes = {1, 2, 2, 1}}",
    "*cells": "{count = 2, cell = {{tag = 0, number = 7}, {tag = 1, point = {x = 3, y = -4}}}}",
    "*record": '{rows = 2, k = 1, first = {length = 3, letters = "Ada"}, '
    'grid = {{0, 0}, {10, 0}}, last = {length = 2, letters = "Li"}}',
    "*vectors[0]": "{kind = 0, length = 2, items = {{b = 0}, {b = 4}}}",
    "*vectors[1]": "{kind = 1, length = 2, items = {{d = 0}, {d = 4.5}}}",
    "*vectors[2]": '{kind = 2, length = 2, items = {{o = "abc"}, {o = "def"}}}',
    "*messages[0]": '{form = 1, n = 3, head = {0, 0, 0}, body = {long = {id = 77, text = "text"}}, '
    "foot = {0, 6}}",
    "*messages[1]": "{form = 2, n = 3, head = {0, 0, 0}, foot = {0, 6}}",
    "*messages[2]": "{form = 3, n = 3, head = {0, 0, 0}, body = {short = 8}, foot = {0, 6}}",
    "*jagged": "{n = 1, rows = {{id = 0, bytes = {0}}, {id = 11, bytes = {12}}}}",
    "*asked": "{values = {0, 8}}",
    "*open_ended": "{twice = 6, values = {0, 0, 5}}",
    "triple": "{0, 0, 7}",
    "values": "{{number = -21}, {flag = true}, {kind = TEXT}, nil}",
    "boxes": "{{real = -1.5}, {number = -7}, {single = 0.75}, {object = 0x…}}",
    "*objects[0]": "tour.pair = {type = PAIR, marked = false, head = {object = 0x…}, tail = 0x…}",
    "*objects[1]": 'tour.text = {type = TEXT, marked = false, length = 2, bytes = "hi"}',
    "*objects[2]": "tour.round = {type = LEAF, marked = false, form = 3, radius = 9}",
    "*shape": "tour.square = {corners = 4, side = 2}",
    "*outline": "{corners = 4, pen = 2}",
    "-elements 5 -- *long_text": "{type = TEXT, marked = false, length = 60000, "
    'bytes = "abcde"...}',
    "kind": "LEAF",
    "by_value": "{x = 3, y = -4}",
    '$sde(objects[0], "head.object.bytes")': '"hi"',
    '*$sde(objects[0], "tail")': "tour.round = {type = LEAF, marked = false, form = 3, radius = 9}",
    '$sde(record, "grid[1]")': "{10, 0}",
    '$sde(wire, "across") + $sde(*wire, "words[1]")': "813",
    '$sde(cells, "cell[1].point").y': "-4",
    '$sde(cells, "cell[2]")': "'2' is not an index below 2",
    '$sde(variants[1], "other")': "there is no member 'other' here, or its arm is not active",
    '$sde(1, "a")': "sdec did not generate the type int",
    "*(tour_text_t *)0": "<Cannot access memory at address 0x0>",
}


def build(folder, layout, compiler="gcc", language="c"):
    sdec("generate", HERE / "tour.idl", "-o", folder, "--gdb", "--layout", layout)
    arguments = ("-g", f"-I{folder}", HERE / "tour.c", "-o", folder / "tour")
    compile_strictly(*arguments, compiler=compiler, language=language)
    return folder / "tour"


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    return build(tmp_path_factory.mktemp("tour"), "compact")


def require_all_printed(program):
    output = run_gdb(program, [f"print {expression}" for expression in PRINTED], *TO_STOP)
    # Addresses vary, and C++ writes a function's name with parentheses.
    output = [re.sub(r"0x\w{5,}", "0x…", text).replace("()>", ">") for text in output]
    assert dict(zip(PRINTED, output)) == PRINTED


def test_every_form_prints_by_its_names(tour):
    require_all_printed(tour)


def test_another_layout_compiler_and_language_print_the_same(tmp_path):
    require_all_printed(build(tmp_path, "c", compiler="clang", language="c++"))


def test_damaged_objects_show_what_can_be_read(tour):
    commands = [
        'set var $sde(messages[0], "form") = 9',
        "print *messages[0]",
        'set var $sde(objects[1], "type") = 99',
        "print *objects[1]",
        "set var values[0].bits = 0xfe",
        "print values[0]",
    ]
    assert run_gdb(tour, commands, *TO_STOP)[1::2] == [
        "{form = 9, n = 3, head = {0, 0, 0}, ... = <form = 9 selects no arm>}",
        "{type = 99, marked = false}",
        "<0xfe is no arm of tour.value>",
    ]


def test_history_keeps_old_values_and_members_can_be_watched(tour):
    commands = [
        "print point",
        'set var $sde(point, "x") = 5',
        "print $1",
        "print point",
        'watch -location $sde(overlay, "whole")',
        "continue",
    ]
    output = run_gdb(tour, commands, "-ex", "break main", "-ex", "run")
    assert output[2:4] == ["{x = 0, y = 0}", "{x = 5, y = 0}"]
    assert "New value = 16908801" in output[5]


def test_a_length_function_is_called_only_as_allowed(tour):
    commands = [
        "break half",
        "print *open_ended",
        "backtrace 1",
        "with may-call-functions off -- print *open_ended",
        "print half(open_ended)",
    ]
    output = run_gdb(tour, commands, *TO_STOP)
    assert output[1] == PRINTED["*open_ended"] and output[2].startswith("#0  stop ")
    assert output[3].startswith("{twice = 6, values = <cannot call half: ")
    assert "Breakpoint 2, half" in output[4]


def test_core_file(tour, tmp_path):
    run_gdb(tour, [f"generate-core-file {tmp_path / 'core'}"], *TO_STOP)
    commands = ["print *record", "print *objects[1]", "print *shape"]
    output = run_gdb(tour, commands, "-c", tmp_path / "core")
    assert output[:2] == [PRINTED["*record"], PRINTED["*objects[1]"]]
    assert output[2].startswith("{corners = 4, ... = <cannot call shape_kind: ")


def test_front_ends_can_expand_members(tour):
    commands = ["-enable-pretty-printing", "-var-create r * *record", "-var-list-children 1 r"]
    commands += ["-var-list-children 1 r.first"]
    output = run_gdb(tour, [f'interpreter-exec mi "{each}"' for each in commands], *TO_STOP)
    assert re.findall(r'exp="(\w+)"', output[2]) == ["rows", "k", "first", "grid", "last"]
    assert "Ada" in output[3]


def test_encoded_references_are_decoded_on_request(tmp_path):
    sample = SOURCE_DIR / "samples" / "objects"
    sdec("generate", "objects.idl", "objects_16_bits.imp", "-o", tmp_path, "--gdb", cwd=sample)
    main = """#include "objects.h"
        _Alignas(4) char heap_memory[64];
        objects_table_t *table;
        void stop(void) {}
        int main(void) {
          table = objects_table_init_at(heap_memory + 4, 12);
          objects_table_set_nodes(table, objects_nodes_init_at(heap_memory + 16, 48, 1));
          stop();
          return objects_table_get_nodes(table) == NULL;
        }\n"""
    sources = write_files(tmp_path, {"main.c": main})
    compile_strictly("-g", f"-I{sample}", *sources, "-o", tmp_path / "main")
    commands = ["print *table", 'print $sde(table, "nodes.log2_length") + 0']
    assert run_gdb(tmp_path / "main", commands, *TO_STOP) == [
        "{type = TABLE, used = 0, nodes = ref 0x10}",
        "1",
    ]


def test_two_configurations_in_one_program_and_one_copy_of_each_script(tmp_path):
    files = {
        "a.idl": "typedef t { u8 n; struct { u8 x : 2; } inner; }",
        "b.idl": "typedef t { u16 y @endian(big); }",
        "one.cpp": '#include "a/a.h"\n#include "b/b.h"\na_t_t a;\nb_t_t b;\n',
        "two.cpp": '#include "a/a.h"\nint main() {}\n',
    }
    paths = write_files(tmp_path, files)
    for idl in paths[:2]:
        sdec("generate", idl, "-o", tmp_path / idl.stem, "--gdb")
    program = tmp_path / "main"
    compile_strictly("-g", *paths[2:], "-o", program, language="c++")
    commands = ["print a", "print b", 'print $sde(a, "inner")']
    assert run_gdb(program, commands) == ["{n = 0, inner = {x = 0}}", "{y = 0}", "{x = 0}"]
    assert program.read_bytes().count(b"def install(") == 2
    run(find_program("strip"), program)
    assert b"def install(" not in program.read_bytes()


def test_script_serves_a_program_built_without_it(tmp_path):
    files = {
        "m.idl": "typedef t { u8 a : 3; }\ntypedef u { u8 b; }",
        "main.c": '#include "m.h"\nm_t_t t;\nm_u_t u;\nint main(void) {}\n',
    }
    idl, main = write_files(tmp_path, files)
    sdec("generate", idl, "-o", tmp_path)
    assert not list(tmp_path.glob("*gdb*"))
    compile_strictly("-g", main, "-o", tmp_path / "main")
    # A type that has changed since then is left to gdb.
    idl.write_text("typedef t { u8 a : 3; }\ntypedef u { u32 c; }")
    sdec("generate", idl, "-o", tmp_path / "later", "--gdb")
    script = ("-x", tmp_path / "later" / "sde_gdb.py")
    output = run_gdb(tmp_path / "main", ["print t", "print u"], *script)
    assert output == ["{a = 0}", "{b = 0 '\\000'}"]
