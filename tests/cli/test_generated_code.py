"""Promises about generated C that hold for every type."""

import re

import pytest
from projects import generated
from sde_testing import (
    COMPILERS,
    LANGUAGES,
    compile_strictly,
    find_compiler,
    find_program,
    run,
    write_files,
)

FILES = {
    "m.idl": """
        typedef point { u8 tag; u32 x; bool flag; u8[2] pair; }
        typedef wire @layout(packed) @endian(big) { u8 bits : 3; u32 word; }
        abstract typedef object(kind) { u8 kind; u8 age; }
        typedef node : object case 0 {
          u8 tag; u8 top; point at; ref<node>[2] next @live(top); union(tag) { u8 a; u16 b; };
        }
        typedef text : object case 1 { u8 length; char[length] bytes; }
        typedef word = union word { i16 number; void nil; };
        service twice(u8 a) -> u8;
        """,
    "m.imp": "service twice { double_it }",
}

# Each `N(x)` counts one evaluation of x.
CALLS = [
    "m_point_get_x(N(&point))",
    "m_point_get_flag(N(&point))",
    "m_point_set_x(N(&point), N(1U))",
    "m_point_at_x(N(&point))",
    "m_point_x(N(&point))",
    "m_point_get_pair(N(&point), N(1U))",
    "m_point_at_pair(N(&point), N(1U))",
    "m_point_lengthof_pair(N(&point))",
    "m_point_sizeof(N(&point))",
    "m_point_view(N(&point), N(sizeof point))",
    "m_point_visit_refs(N(&point), N(&visit), N(&point), N(&cursor))",
    "m_wire_set_bits(N(&wire), N(one))",
    "m_wire_get_bits(N(&wire))",
    "m_wire_set_word(N(&wire), N(1U))",
    "m_wire_get_word(N(&wire))",
    "m_node_init_at(N(&node), N(sizeof node))",
    "m_node_select_tag(N(&node), N(one))",
    "m_node_set_b(N(&node), N(one))",
    "m_node_set_at(N(&node), N(point))",
    "m_node_get_at(N(&node))",
    "m_node_set_next(N(&node), N(0U), N(&node))",
    "m_node_set_top(N(&node), N(one))",
    "m_node_visit_refs(N(&node), N(&visit), N(&point), N(&cursor))",
    "m_node_from_object(N(m_node_as_object(N(&node))))",
    "m_object_copy_to(N(object), N(object))",
    "m_object_sizeof(N(object))",
    "m_text_size_for(N(3U))",
    "m_text_set_bytes(N(text), N(2U), N((char)'a'))",
    "m_text_bytes(N(text), N(2U))",
    "m_text_shape_at(N(text), N(16U), N(3U))",
    "m_text_delete(N(sde_heap()), N(m_text_new(N(sde_heap()), N(3U))))",
    "m_word_get_number(N(m_word_from_number(N(one))))",
    "m_word_is_nil(N(m_word_from_nil()))",
    "m_twice(N(one))",
]


@pytest.mark.parametrize("checks", ["-UNDEBUG", "-DNDEBUG"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_argument_is_evaluated_once(language, checks, tmp_path):
    calls = "".join(
        f"count = 0; (void)({call}); "
        f'expect_true(count == {call.count("N(")}, "once", "{call}", 0);\n'
        for call in CALLS
    )
    program = f"""
        #include "expect.h"
        #include "m.h"
        static int count;
        static void tick(void) {{ ++count; }}
        #define N(x) (tick(), x)
        static bool visit(void* context, sde_slot slot) {{ return context != slot.address; }}
        uint8_t double_it(uint8_t a) {{ return a; }}
        int main(void) {{
          static m_point_t point;
          static m_wire_t wire;
          static m_node_t node;
          static sde_cursor cursor;
          static char memory[16];
          const uint8_t one = 1;
          m_text_t* text = m_text_init_at(memory, sizeof memory, 3);
          m_object_t* object = m_text_as_object(text);
          {calls}
        }}
        """
    generated(tmp_path, FILES).run(program, checks, language=language)


@pytest.mark.parametrize("checks", ["-UNDEBUG", "-DNDEBUG"])
@pytest.mark.parametrize("compiler", COMPILERS)
def test_freestanding_code_needs_only_memcpy_and_memset(compiler, checks, tmp_path):
    project = generated(tmp_path, FILES)
    source = """
        #include "m_private.h"
        size_t use(void* memory, size_t size, m_wire_t* wire, const m_point_t* point) {
          sde_arena arena;
          sde_pool pool;
          sde_arena_init(&arena, memory, size);
          sde_pool_init(&pool, (char*)memory + size, size);
          m_text_t* text = m_text_new(sde_arena_allocator(&arena), m_wire_get_word(wire));
          m_node_t* node = m_node_new(sde_pool_allocator(&pool));
          m_node_set_at(node, *point);
          m_node_select_tag(node, m_wire_get_bits(wire));
          m_node_delete(sde_pool_allocator(&pool), node);
          return m_text_view(memory, size) == text ? m_object_sizeof(m_text_as_object(text)) : 0;
        }
        """
    (unit,) = write_files(tmp_path, {"use.c": source + "\n"})
    own_headers = run(find_compiler(compiler), "-print-file-name=include").stdout.strip()
    flags = ["-ffreestanding", "-nostdinc", "-isystem", own_headers, "-fno-stack-protector", checks]
    object_file = tmp_path / "use.o"
    compile_strictly(*flags, f"-I{project.out}", "-c", unit, "-o", object_file, compiler=compiler)
    needed = re.findall(r"U _?(\w+)", run(find_program("nm"), "-u", object_file).stdout)
    assert set(needed) <= {"memcpy", "memset", "GLOBAL_OFFSET_TABLE_"}


@pytest.mark.parametrize("layout", ["compact", "c"])
def test_a_constant_initialiser_survives_reordering(layout, tmp_path):
    specification = """
        typedef place { u8 column; u32 line; }
        typedef entry {
          u8 default; ptr<const char> name; place at; struct { u8 low; u16 high; } range;
          u16[2] pair; u8 tag; union(tag) { u8 small; u32 large; };
        }
        typedef text { u8 length; char[length] bytes; }
        """
    program = """
        #include "expect.h"
        #include "m.h"
        static const m_entry_t table[] = {{
          .default_ = 1, .name = "one", .at = {.column = 2, .line = 3}, .range_low = 4,
          .range_high = 5, .pair = {6, 7}, .tag = 1, .large = 80000,
        }};
        _Static_assert(m_text_SIZE_FOR(2 + 1) == 4, "a constant expression");
        int main(void) {
          EXPECT(m_entry_get_default(table) == 1 && m_entry_get_name(table)[2] == 'e');
          EXPECT(m_place_get_column(m_entry_at_at(table)) == 2 && m_entry_get_at(table).line == 3);
          EXPECT(m_entry_get_range_low(table) == 4 && m_entry_get_range_high(table) == 5);
          EXPECT(m_entry_get_pair(table, 1) == 7 && m_entry_get_large(table) == 80000);
          m_entry_t copy = table[0];
          m_entry_set_at(&copy, (m_place_t){.line = 9, .column = 8});
          EXPECT(copy.at.line == 9);
        }
        """
    generated(tmp_path, {"m.idl": specification}, "--layout", layout).run(program)


IMPLEMENTATIONS = {
    "static": "type stack { u64 top; u8[40] items; } service make { make_it }",
    "dynamic": "type stack { u8 n; u16[n] items; } service make { make_it }",
    "packed": "type stack @layout(packed) { u8 a; u32 b : 20; } service make { make_it }",
}


@pytest.mark.parametrize("kind", IMPLEMENTATIONS)
def test_a_client_is_the_same_for_every_implementation(kind, tmp_path):
    files = {
        "m.idl": "typedef stack { u32 id; } service make() -> ptr<stack>;",
        "m.imp": IMPLEMENTATIONS[kind],
    }
    client = """
        #include "m.h"
        int main(void) {
          m_stack_t* stack = m_make();
          m_stack_set_id(stack, 42);
          const int id = (int)m_stack_get_id(stack);
          m_stack_delete(sde_heap(), stack);
          return id;
        }
        """
    shape = ", 3" if kind == "dynamic" else ""
    implementation = f"""
        #include "m_private.h"
        m_stack_t* make_it(void) {{ return m_stack_new(sde_heap(){shape}); }}
        """
    generated(tmp_path, files).run(client + implementation, status=42)
