"""Which files make a combination, and what `choose` says when it cannot find one."""

import pytest
from choosing import choose, ranking
from sde_testing import sdec, write_files

HEAP = {
    "heap.idl": "const SLOTS = 10;\ntypedef block {}\n",
    "impls/small.imp": "type block { u16 }\ncost { flash = 100; cycles = 90; pause = 7; }\n",
    "impls/fast.imp": "type block { u64 }\ncost { flash = 900; cycles = 10; pause = 3; }\n",
}


def chosen(folder, files, objective="flash", limits=(), *options):
    write_files(folder, files)
    result = choose(folder, objective, limits, "--runners-up=20", *options)
    assert result.stderr == ""
    return [(one.value, *sorted(one.files)) for one in ranking(result)]


def errors(folder, files, objective="flash", limits=(), *options, status=1):
    write_files(folder, files)
    result = choose(folder, objective, limits, *options, status=status)
    assert status == 0 or result.stdout == ""
    return result.stderr


def test_new_keywords_remain_names(tmp_path):
    files = {
        "cost.idl": "const max = 3;\ntypedef cost { u8[max] needs; }\n"
        "typedef excludes {\ncost cost;\n}\nservice needs(cost cost) -> cost;\n",
        "impls/needs.imp": "service needs { cost }\ncost { cost = max; default = sizeof(cost) }",
    }
    assert chosen(tmp_path, files, "max(cost) * max + default") == [(12, "needs")]


def test_expressions_read_constants_sizes_and_alignments(tmp_path):
    objective = "SLOTS * sizeof(heap.block[2]) + alignof(block) + heap.SLOTS"
    assert chosen(tmp_path, HEAP, objective) == [(52, "small"), (178, "fast")]


def test_maximizing_and_the_list_of_files(tmp_path):
    write_files(tmp_path, HEAP)
    command = ["choose", "heap.idl", "--from", "impls", "--maximize", "flash"]
    assert sdec(*command, cwd=tmp_path).stdout.startswith("best: flash = 900\n")
    assert sdec(*command, "--format=files", cwd=tmp_path).stdout == "heap.idl\nimpls/fast.imp\n"


def test_given_implementation_is_kept(tmp_path):
    assert chosen(tmp_path, HEAP, "flash", (), "impls/fast.imp") == [(900, "fast")]
    wish = {"wish.imp": "excludes small;"}
    assert chosen(tmp_path, wish, "flash", (), "wish.imp") == [(900, "fast", "wish")]


def test_files_may_share_out_a_module(tmp_path):
    files = {
        "m.idl": "typedef t {}\nservice s();\n",
        "impls/t1.imp": "type t { u8 } cost { flash = 1 }",
        "impls/t2.imp": "type t { u8 } cost { flash = 2 }",
        "impls/s1.imp": "service s { f } cost { flash = 10 }",
        "impls/both.imp": "type t { u8 } service s { f } cost { flash = 5 }",
    }
    assert chosen(tmp_path, files) == [(5, "both"), (11, "s1", "t1"), (12, "s1", "t2")]
    assert [one[0] for one in chosen(tmp_path, files, "max(flash)")] == [5, 10, 10]


def test_imported_module_counts_only_where_it_is_imported(tmp_path):
    files = {
        **HEAP,
        "impls/pooled.imp": "import pool; type block { slot } cost { flash = 50 }",
        "more/pool.idl": "import list; typedef slot {}",
        "more/list.idl": "import pool; typedef link {}",
        "more/unused.idl": "typedef other {}",
        "impls/pool/p.imp": "implements pool; type slot { u8 } cost { flash = 30 }",
        "impls/list/l1.imp": "type link { u8 } cost { flash = 1 }",
        "impls/list/l2.imp": "implements list; type link { u8 } cost { flash = 40 }",
        "impls/u.imp": "implements unused; import absent; type other { u8 }",
    }
    assert chosen(tmp_path, files, "flash", (), "-Imore") == [
        (81, "l1", "p", "pooled"),
        (100, "small"),
        (120, "l2", "p", "pooled"),
        (900, "fast"),
    ]
    listed = choose(tmp_path, "flash", (), "-Imore", "--format=files").stdout.split()
    sdec("check", *listed, cwd=tmp_path)
    assert chosen(tmp_path, files, "flash", (), "-Imore", "impls/list/l2.imp") == [
        (120, "l2", "p", "pooled"),
        (170, "l2", "p", "small"),
        (970, "fast", "l2", "p"),
    ]


def test_size_follows_the_references_of_another_module(tmp_path):
    block = "references {{ storage {}; encode e; decode d; }} cost {{ flash = {} }}"
    files = {
        "list.idl": "typedef node { ref<node> next; }",
        "gc.idl": "service collect();",
        "impls/plain.imp": "service collect { f } cost { flash = 1 }",
        "impls/narrow.imp": "service collect { f }" + block.format("u16", 3),
        "impls/handles.imp": block.format("u32", 0),
    }
    expected = [(2, "narrow"), (4, "handles", "plain"), (8, "plain")]
    for size in "sizeof(node)", "sizeof(ref<node>)":
        assert chosen(tmp_path, files, size) == expected


def test_size_follows_the_type_that_references_are_stored_as(tmp_path):
    files = {
        **HEAP,
        "list.idl": "typedef node { ref<node> next; }",
        "gc.idl": "service collect();",
        "impls/gc.imp": "service collect { f } references { storage block; encode e; decode d; }",
    }
    assert chosen(tmp_path, files, "sizeof(node)") == [(2, "gc", "small"), (8, "fast", "gc")]


def test_size_that_depends_on_every_module(tmp_path):
    files = {"all.idl": "typedef all {" + "".join(f"t{n} m{n};" for n in range(11)) + "}"}
    for n in range(11):
        files[f"m{n}.idl"] = f"typedef t{n} {{}}"
        files[f"impls/small{n}.imp"] = f"type t{n} {{ u8 }} cost {{ cycles = {1 << n} }}"
        files[f"impls/wide{n}.imp"] = f"type t{n} {{ u8[2] }}"
    # Room for three wide ones, which go where they save the most.
    assert chosen(tmp_path, files, "cycles", ["sizeof(all) <= 14"])[0][0] == 255

    # Its own implementations differ too, and members may take less than their `sizeof`.
    files["impls/odd.imp"] = "type all { opaque(3, 2) a; u8 b; } cost { cycles = 5 }"
    files["impls/packed.imp"] = "type all @layout(packed) { u16[2] a; u8 b : 1; inline t0 c; }"
    assert chosen(tmp_path, files, "cycles", ["sizeof(all) <= 18"])[0][0] == 260
    assert chosen(tmp_path, files, "cycles", ["sizeof(all) >= 29"])[0][0] == 0


def test_names_may_be_qualified_or_quoted(tmp_path):
    files = {
        "a.idl": "typedef x {}",
        "b.idl": "typedef y {}",
        "impls/a/pool.imp": 'type x { u8 } cost { flash = 1 } needs "b.mark-sweep";',
        "impls/a/bump.imp": "type x { u8 } cost { flash = 2 } needs b.pool;",
        "impls/b/pool.imp": "type y { u8 } cost { flash = 10 }",
        "impls/b/mark-sweep.imp": "type y { u8 } cost { flash = 20 }",
        "impls/b/.#pool.imp": "left by an editor",
    }
    assert chosen(tmp_path, files) == [(12, "bump", "pool"), (21, "mark-sweep", "pool")]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("type block { u8 } needs smal;", "of these modules; did you mean 'small'"),
        ("implements haep; type block { u8 }", "never chosen, as there is no module 'haep'"),
        ("type blokc { u8 }", "never chosen, as it lacks 'block' of module 'heap'"),
        ("cost { flash = 0 }", "never chosen, as it is of no one module given"),
    ],
)
def test_file_that_cannot_be_chosen_draws_a_warning(tmp_path, text, warning):
    assert warning in errors(tmp_path, {**HEAP, "impls/odd.imp": text}, status=0)
    assert [one.value for one in ranking(choose(tmp_path, "flash"))] == [100, 900]


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"gc.idl": "service collect();"}, "implements all of module 'gc'; 'collect' is missing"),
        ({"impls/odd.imp": "type block { u8 "}, "impls/odd.imp:1:16: error: expected"),
        ({"impls/odd.imp": "type block { blob }"}, "this combination has errors: impls/odd.imp"),
        ({"impls/odd.imp": "type block { u8 } const block_t = 1;"}, "C name 'heap_block_t'"),
        ({f"impls/{n}.imp": "type block { u8 }" for n in range(63)}, "more than 64 alternatives"),
    ],
)
def test_faulty_library_is_refused(tmp_path, files, error):
    assert error in errors(tmp_path, {**HEAP, **files})


def test_module_may_have_64_alternatives(tmp_path):
    files = {f"impls/z{n}.imp": f"type block {{ u8 }} cost {{ flash = {-n} }}" for n in range(62)}
    assert chosen(tmp_path, {**HEAP, **files})[0] == (-61, "z61")


@pytest.mark.parametrize(
    ("objective", "limit", "error", "status"),
    [
        ("flsh", "1 < 2", "--minimize:1:1: error: no implementation states a cost 'flsh'; did", 2),
        ("max(SLOTS)", "1 < 2", "no implementation states a cost 'SLOTS'", 2),
        ("flash cycles", "1 < 2", "expected an operator, found 'cycles'", 2),
        ("flash", "flash <=", "--limit:1:9: error: expected an expression", 2),
        ("flash", "flash = 5", "expected an operator, found '='", 2),
        ("flash", "flash", "a limit is a condition", 2),
        ("flash", " ", "expected an expression", 2),
        ("sizeof(u8[max(pause)])", "1 < 2", "expected ']'", 2),
        ("(" * 1000 + "1" + ")" * 1000, "1 < 2", "nested more than 256", 2),
        ("sizeof(blokc)", "1 < 2", "unknown type 'blokc'; did you mean 'block'?", 1),
        ("flash / 0", "1 < 2", "'flash / 0' overflows or divides by zero", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faulty_expression_is_refused(tmp_path, objective, limit, error, status):
    report = errors(tmp_path, HEAP, objective, [limit], status=status)
    assert error in report and report.count("error:") == 1


def test_limits_in_the_way_are_named(tmp_path):
    assert errors(tmp_path, HEAP, "flash", ["(99 >= flash)", "cycles < 50", "max(pause) > 9"]) == (
        "sdec: error: no combination meets '(99 >= flash)'\n"
        "sdec: note: the nearest has flash = 100\n"
        "sdec: error: no combination meets 'max(pause) > 9'\n"
        "sdec: note: the nearest has max(pause) = 7\n"
    )
    assert errors(tmp_path, HEAP, "flash", ["flash < 500", "pause < 99", "cycles < 50"]) == (
        "sdec: error: no combination meets 'flash < 500' and 'cycles < 50' together\n"
        "sdec: note: the nearest that meets the other limits has flash = 900\n"
        "sdec: note: the nearest that meets the other limits has cycles = 90\n"
    )


def test_contradiction_shows_only_the_lines_to_blame(tmp_path):
    files = {
        **HEAP,
        "gc.idl": "service collect();",
        "impls/copying.imp": "service collect { f }\nneeds fast | small;\nexcludes small, fast;\n",
    }
    report = errors(tmp_path, files)
    assert "no combination has all that its files need" in report
    assert report.count("this is in the way") == 2


def test_search_that_is_cut_short_claims_nothing(tmp_path):
    assert "not over after 30 steps" in errors(tmp_path, HEAP, "flash", (), "--max-steps=30")


def test_missing_folder_and_unlistable_path_are_refused(tmp_path):
    assert "cannot read 'absent'" in errors(tmp_path, HEAP, "flash", (), "--from=absent")
    odd = {"impls/two\nlines.imp": "type block { u8 }"}
    assert "cannot name" in errors(tmp_path, odd, "flash", (), "--format=files")


@pytest.mark.parametrize(
    "limit", ["50 < flash < 300", "1 && 300 >= (flash) > 50", "100 == flash < 300"]
)
def test_a_chained_comparison_is_refused(tmp_path, limit):
    assert "join them with '&&'" in errors(tmp_path, HEAP, "cycles", [limit], status=2)


def test_parentheses_let_a_comparison_be_compared(tmp_path):
    assert chosen(tmp_path, HEAP, "cycles", ["(flash < 300) == (pause > 5) && flash < 300"]) == [
        (90, "small")
    ]


def test_a_misspelt_cost_draws_a_warning_if_it_matters(tmp_path):
    files = {**HEAP, "impls/slip.imp": "type block { u8 }\ncost { flahs = 700; cycles = 1; }\n"}
    warning = "slip.imp:2:8: warning: no other file states a cost 'flahs'; did you mean 'flash'?"
    assert warning in errors(tmp_path, files, status=0)
    assert chosen(tmp_path, files, "cycles")[0] == (1, "slip")
    twin = {"impls/twin.imp": files["impls/slip.imp"]}
    assert chosen(tmp_path, twin)[0][0] == 0
