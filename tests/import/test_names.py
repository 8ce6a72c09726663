"""Which types come out, and under which names."""

from importing import Toolchain, build, import_files, import_source
from sde_testing import sdec


def import_units(folder, *sources, options=()):
    built = [build(folder, source, name=f"unit{index}.c") for index, source in enumerate(sources)]
    return import_files(folder, *built, *options)


def test_a_type_of_many_units_and_compilers_comes_once(tmp_path):
    source = """typedef struct list list;
        typedef struct { _Alignas(16) unsigned long a; } item;
        struct list { list *next; struct ring *ring; long *count; item first; enum { A } e; };
        struct ring { list *head; void (*visit)(list *); };"""
    toolchains = [Toolchain("gcc", ("-gdwarf-4",)), Toolchain("gcc"), Toolchain("clang")]
    built = [build(tmp_path, source, one, f"{index}.c") for index, one in enumerate(toolchains)]
    assert sdec("import", *built).stdout == sdec("import", built[0]).stdout


def test_different_types_of_one_name_are_told_apart(tmp_path):
    imported = import_units(
        tmp_path,
        "struct node { struct node *next; int a; };",
        "struct node { struct node *next; double b; }; struct node_2 { struct node c; };",
    )
    assert "typedef node {\n  ptr<node> next;\n  i32 a;\n}" in imported.text
    assert "// In C: struct node\ntypedef node_3 {\n  ptr<node_3> next;" in imported.text
    assert "typedef node_2 {\n  node_3 c;\n}" in imported.text
    imported.assert_header_compiles()


def test_a_declaration_finds_its_definition_in_another_unit(tmp_path):
    header = "typedef struct engine motor; struct car { motor *a; struct engine *b; };"
    text = import_units(tmp_path, header, "struct engine { int power; };").text
    assert "ptr<motor> a;\n  ptr<engine> b;" in text
    assert "typedef motor = engine;" in text


def test_a_pointer_with_two_meanings_has_no_type(tmp_path):
    holder = "struct holder { struct state *a; };"
    definitions = ["struct state { int b; };", "struct state { char c; };"]
    assert "ptr a;" in import_units(tmp_path, holder, *definitions).text
    text = import_units(tmp_path, *(holder + one for one in definitions)).text
    assert text.count("typedef holder") == 1 and "ptr a;" in text


def test_constants_of_one_name(tmp_path):
    text = import_units(tmp_path, "enum { A, B };", "enum { A, B = 5 };").text
    assert text == "const A = 0;\nconst B = 1;\n\nconst B_2 = 5;\n"


def test_names_that_sde_reserves(tmp_path):
    source = """struct ref { int private : 2, derived, opaque, type, a$b, a_b; };
        typedef char u32; typedef struct ref *ptr; struct type { u32 service; ptr fnptr; };"""
    imported = import_source(tmp_path, source)
    layouts = imported.layouts("c")
    assert set(layouts) == {"ref_2", "u32_2", "ptr_2", "type"}
    paths = [member["path"] for member in layouts["ref_2"]["members"]]
    assert paths == ["private", "derived", "opaque", "type", "a_b_2", "a_b"]
    imported.assert_header_compiles()


def test_generated_names_never_collide(tmp_path):
    source = """
        typedef int a_t;
        struct a { int t, new, view, SIZEOF, b, get_b, b_, c_d; struct { int d; } c, get[2];
                   int e[2][2], lengthof1_e; };
        struct a_b { int x; };
        enum e { t, x }; enum { e_x, a_delete };
        typedef struct { int t; } row[2]; struct row_get { int y; };"""
    imported = import_source(tmp_path, source)
    assert "typedef a {\n  i32 t @name(" in imported.text
    assert "typedef a_t @name(a_t_) = i32;" in imported.text
    assert "i32 x;" in imported.text
    imported.assert_header_compiles()


def test_named_types_bring_only_what_they_hold(tmp_path):
    source = """typedef int count; struct far { int a; }; struct near { count b; };
        struct wanted { struct near c; struct far *d; }; struct other { int e; };
        typedef short other;"""
    imported = import_units(tmp_path, source, options=("--type", "wanted", "--type=struct other"))
    assert set(imported.layouts("c")) == {"count", "near", "wanted", "other"}
    assert "ptr d;" in imported.text


def test_named_type_must_have_a_layout(tmp_path):
    built = build(tmp_path, "struct point { struct hidden *a; };")
    result = sdec("import", "--type", "piont", "--type", "hidden", built, status=1)
    assert result.stdout == ""
    assert "has no type 'piont'; did you mean 'point'?" in result.stderr
    assert "'hidden' has no layout" in result.stderr


def test_a_member_may_be_named_as_any_function_of_its_type(tmp_path):
    members = "t, SIZEOF, ALIGNOF, size_for, init_at, shape_at, view, visit_refs"
    import_source(tmp_path, f"struct s {{ int {members}; }};").assert_header_compiles()
