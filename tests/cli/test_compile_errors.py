"""What the C compiler must reject. Each mistake stands beside the right code, which must pass."""

import pytest
from projects import generated
from sde_testing import COMPILERS, LANGUAGES

FILES = {
    "m.idl": """
        typedef point { u32 x; u8 bits : 3; u16[2] pair; }
        typedef other { u32 x; }
        typedef text { u8 length; char[length] bytes; }
        typedef value { u8 tag; union(tag) { u8 small; u32 large; }; }
        typedef secret { u8 open; }
        typedef sized {}
        abstract typedef base { u8 id; }
        typedef node : base { ref<node> next; point at; }
        service measure(ptr<const point> p) -> u32;
        """,
    "m.imp": """
        const HIDDEN = 1;
        type helper { u8 a; }
        type secret { u8 closed; }
        type sized { u8 n; u8[n] bytes; }
        service measure { measure_point }
        """,
}

PARAMETERS = """
    m_point_t* point, const m_point_t* fixed, m_other_t* other, m_text_t* text, m_value_t* value,
    m_secret_t* secret, m_node_t* node, m_base_t* base
    """

# The right expression, and the same one wrong.
MISUSES = {
    "get": ("m_point_get_x(point)", "m_point_get_x(other)"),
    "set": ("m_point_set_x(point, 1)", "m_point_set_x(other, 1)"),
    "at": ("m_point_at_x(point)", "m_point_at_x(other)"),
    "bit_field": ("m_point_set_bits(point, 1)", "m_point_set_bits(other, 1)"),
    "element": ("m_text_get_bytes(text, 0)", "m_text_get_bytes(other, 0)"),
    "lengthof": ("m_text_lengthof_bytes(text)", "m_text_lengthof_bytes(other)"),
    "sizeof": ("m_text_sizeof(text)", "m_text_sizeof(other)"),
    "select": ("m_value_select_tag(value, 1)", "m_value_select_tag(other, 1)"),
    "delete": ("m_text_delete(sde_heap(), text)", "m_text_delete(sde_heap(), other)"),
    "upcast": ("m_node_as_base(node)", "m_node_as_base(other)"),
    "base_for_subtype": ("m_node_get_next(node)", "m_node_get_next(base)"),
    "referent": ("m_node_set_next(node, node)", "m_node_set_next(node, other)"),
    "visit": ("m_node_visit_refs(node, 0, 0, 0)", "m_node_visit_refs(other, 0, 0, 0)"),
    "whole_value": ("m_node_set_at(node, *point)", "m_node_set_at(node, *other)"),
    "set_on_const": ("m_point_get_x(fixed)", "m_point_set_x(fixed, 1)"),
    "store_through_const": ("*m_point_at_x(point) = 1", "*m_point_at_x(fixed) = 1"),
    "assign_to_getter": ("point->x = 1", "m_point_get_x(point) = 1"),
    "missing_index": ("m_point_get_pair(point, 0)", "m_point_get_pair(point)"),
    "size_of_dynamic": ("sizeof(m_point_t)", "sizeof(m_text_t)"),
    "size_of_abstract": ("sizeof(m_node_t)", "sizeof(m_base_t)"),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return generated(tmp_path_factory.mktemp("project"), FILES)


def unit(expressions, header="m.h"):
    """Each expression has a function of its own, and for errors a file name of its own."""
    functions = (
        f'#line 1 "{name}.use"\nvoid use_{name}({" ".join(PARAMETERS.split())}) '
        f"{{ (void)({expression}); }}\n"
        for name, expression in expressions.items()
    )
    return f'#include "{header}"\n' + "".join(functions)


@pytest.mark.parametrize("checks", ["-UNDEBUG", "-DNDEBUG"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("compiler", COMPILERS)
def test_misuse_is_an_error_even_with_warnings_off(project, compiler, language, checks):
    tools = {"compiler": compiler, "language": language}
    right = {name: pair[0] for name, pair in MISUSES.items()}
    wrong = {name: pair[1] for name, pair in MISUSES.items()}
    project.compile(unit(right), checks, "-Wno-unused-parameter", "-Wno-nonnull", **tools)
    no_limit = "-ferror-limit=0" if compiler == "clang" else "-fmax-errors=0"
    stderr = project.compile(unit(wrong), checks, "-w", no_limit, **tools, status=1).stderr
    assert [name for name in MISUSES if f"\n{name}.use:1:" not in "\n" + stderr] == []


def undeclared(project, names, header):
    """Those of `names` that are neither macros nor declared."""
    probes = "".join(
        f"#ifndef {name}\n#line 1 \"{name}.use\"\nusing ::{name};\n#endif\n" for name in names
    )
    source = f'#include "{header}"\nnamespace probe {{\n{probes}}}\n#error the end\n'
    stderr = project.compile(source, language="c++", status=1).stderr
    return [name for name in names if f"{name}.use:1:" in stderr]


def test_private_names_are_only_in_the_private_header(project):
    private = [
        *("m_secret_get_closed", "m_secret_set_closed", "m_secret_at_closed", "m_secret_closed"),
        *("m_secret_OFFSETOF_closed", "m_sized_new", "m_sized_init_at", "m_sized_size_for"),
        *("m_helper_t", "m_helper_get_a", "m_HIDDEN"),
    ]
    public = ["m_secret_get_open", "m_secret_new", "m_secret_SIZEOF", "m_sized_t", "m_measure"]
    assert undeclared(project, private + public, "m.h") == private
    assert undeclared(project, private + public, "m_private.h") == []


def test_there_is_no_way_around_shapes_tags_and_barriers(project):
    absent = [
        *("m_text_set_length", "m_text_at_length", "m_text_SIZEOF", "m_value_set_tag"),
        *("m_value_at_tag", "m_node_at_next", "m_point_at_bits", "m_point_bits"),
        *("m_base_new", "m_base_init_at", "m_base_sizeof", "m_base_visit_refs"),
    ]
    assert undeclared(project, [*absent, "m_text_get_length"], "m_private.h") == absent


SIGNATURE = "uint32_t measure_point(const m_point_t* p)"
WRONG_SIGNATURES = [
    "uint16_t measure_point(const m_point_t* p)",
    "uint32_t measure_point(m_point_t* p)",
    "uint32_t measure_point(const m_other_t* p)",
    "uint32_t measure_point(const m_point_t* p, int more)",
]


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_bound_function_must_have_the_services_signature(project, compiler):
    definition = '#include "m_private.h"\n{} {{ return p != 0; }}\n'.format
    project.compile(definition(SIGNATURE), compiler=compiler)
    for signature in WRONG_SIGNATURES:
        result = project.compile(definition(signature), "-w", compiler=compiler, status=1)
        assert "conflicting types" in result.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_inline_function_must_have_the_services_signature(language, tmp_path):
    files = {"m.idl": "service f(u32 a) -> u32;", "m.imp": 'include "f.h"; service f { inline g }'}
    project = generated(tmp_path, files)
    program = '#include "m.h"\nint main(void) { return (int)m_f(0); }\n'
    (tmp_path / "f.h").write_text("static inline uint32_t g(uint32_t a) { return a; }\n")
    project.run(program, language=language)
    (tmp_path / "f.h").write_text("static inline uint32_t g(uint16_t a) { return a; }\n")
    project.compile(program, language=language, status=1)


@pytest.mark.parametrize("definition", ["{ uint32_t a; }", "{ uint8_t a[8]; }"])
def test_an_external_type_must_have_the_stated_size_and_alignment(definition, tmp_path):
    files = {"m.idl": 'include "lock.h"; typedef t = opaque(8, 4) @ctype("struct lock");'}
    project = generated(tmp_path, {**files, "lock.h": "struct lock { uint32_t a[2]; };\n"})
    project.compile('#include "m.h"\n')
    (tmp_path / "lock.h").write_text(f"struct lock {definition};\n")
    assert "m_t" in project.compile('#include "m.h"\n', "-w", status=1).stderr


@pytest.mark.parametrize("target", ["msp430", "sparc64"])
def test_headers_for_another_processor_do_not_compile(target, tmp_path):
    project = generated(tmp_path, {"m.idl": "typedef t { u8 a; }"}, "--target", target)
    assert target in project.compile('#include "m.h"\n', "-w", status=1).stderr


def test_a_packing_pragma_cannot_change_a_layout_unnoticed(tmp_path):
    project = generated(tmp_path, {"m.idl": "typedef t { u8 a; u32 b; }"})
    source = '#pragma pack(1)\n#include "m.h"\n'
    assert "m_t" in project.compile(source, "-w", status=1).stderr
