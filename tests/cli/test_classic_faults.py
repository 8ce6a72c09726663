"""Faults that other generators and hand-laid VMs have shipped.

Those of names, builds and input are with their kind, in this suite and in the golden cases.
"""

import pytest
from projects import Project, generated
from sde_testing import COMPILERS, SANITIZERS


def holds(folder, specification, statements, *flags, compiler="gcc", definitions=""):
    program = f"""
        #include "expect.h"
        #include "m_private.h"
        {definitions}
        int main(void) {{ {statements} }}
        """
    generated(folder, {"m.idl": specification}).run(program, *flags, compiler=compiler)


def test_a_packed_member_has_no_typed_pointer_and_is_read_safely(tmp_path):
    statements = """
        #if defined(m_t_at_wide) || defined(m_t_at_inner) || defined(m_t_at_items)
        #error "a typed pointer to a misaligned member"
        #endif
        static m_t_t objects[2];
        m_t_set_wide(&objects[1], 2.5);
        m_t_set_inner(&objects[1], (m_inner_t){.x = 7});
        m_t_set_items(&objects[1], 1, 9);
        EXPECT(m_t_get_wide(&objects[1]) == 2.5 && m_t_get_inner(&objects[1]).x == 7);
        EXPECT(m_t_get_items(&objects[1], 1) == 9);
        """
    specification = """
        typedef inner { u32 x; }
        typedef t @layout(packed) { u8 a; f64 wide; inner inner; u32[2] items; }
        """
    holds(tmp_path, specification, statements, *SANITIZERS)


def test_trailing_data_is_aligned_after_a_short_header(tmp_path):
    statements = """
        for (size_t n = 1; n < 10; ++n) {
          m_t_t* t = m_t_new(sde_heap(), n);
          m_t_set_wide(t, n - 1, 1.0);
          EXPECT((uintptr_t)m_t_wide(t, 0) % alignof(double) == 0);
          EXPECT(m_t_wide(t, 0) >= m_t_narrow(t, n));
          m_t_delete(sde_heap(), t);
        }
        """
    specification = "typedef t @layout(c) { u8 n; u8[n] narrow; f64[n] wide; }"
    holds(tmp_path, specification, statements, *SANITIZERS)


def test_the_heap_honours_a_large_alignment(tmp_path):
    statements = """
        m_t_t* objects[8];
        for (size_t n = 0; n < 8; ++n) {
          objects[n] = m_t_new(sde_heap(), n);
          EXPECT(objects[n] != NULL && (uintptr_t)objects[n] % 4096 == 0);
        }
        for (size_t n = 0; n < 8; ++n) {
          m_t_delete(sde_heap(), objects[n]);
        }
        """
    holds(tmp_path, "typedef t @align(4096) { u8 n; u8[n] bytes; }", statements)


def test_sizes_that_wrap_or_do_not_fit_are_refused(tmp_path):
    specification = """
        typedef sum { usize a; usize b; u8[a] first; u8[b] second; }
        typedef product { usize a; usize b; u32[a][b] cells; }
        typedef quotient { u8 a; u8 b; u8[a / b] cells; }
        typedef short_text { u8 length; char[length] bytes; }
        typedef signed_text { i8 length; char[length] bytes; }
        """
    statements = """
        const size_t half = SIZE_MAX / 2 + 1;
        const size_t root = (size_t)1 << sizeof(size_t) * 4;
        EXPECT(m_sum_size_for(half, half) == 0 && m_sum_size_for(SIZE_MAX, 1) == 0);
        EXPECT(m_sum_size_for(half - 1 - m_sum_size_for(0, 0), 0) == (size_t)PTRDIFF_MAX);
        EXPECT(m_sum_size_for(half - 1 - m_sum_size_for(0, 0), 1) == 0);
        EXPECT(m_product_size_for(root, root) == 0 && m_product_size_for(half / 2, 1) == 0);
        EXPECT(m_quotient_size_for(4, 2) == 4 && m_quotient_size_for(4, 0) == 0);
        EXPECT(m_short_text_size_for(255) == 256 && m_short_text_new(sde_heap(), 256) == NULL);
        EXPECT(m_signed_text_size_for(127) == 128 && m_signed_text_size_for(128) == 0);

        const size_t wrapping[] = {half, half};
        static char negative[300] = "\\xFF";
        EXPECT(m_sum_view(wrapping, sizeof wrapping) == NULL);
        EXPECT(m_signed_text_view(negative, sizeof negative) == NULL);
        EXPECT(m_short_text_view(negative + sizeof negative, 0) == NULL);
        """
    holds(tmp_path, specification, statements, "-DNDEBUG", *SANITIZERS)


def test_no_byte_of_a_union_is_left_as_it_was(tmp_path):
    statements = """
        m_t_t dirty;
        m_t_t clean;
        memset(&dirty, 0xFF, sizeof dirty);
        memset(&clean, 0, sizeof clean);
        m_t_init_at(&dirty, sizeof dirty);
        EXPECT(memcmp(&dirty, &clean, sizeof clean) == 0);
        m_t_select_tag(&dirty, 1);
        m_t_set_large(&dirty, UINT64_MAX);
        m_t_select_tag(&dirty, 0);
        EXPECT(memcmp(&dirty, &clean, sizeof clean) == 0);
        """
    holds(tmp_path, "typedef t { u8 tag; union(tag) { u8 small; u64 large; }; }", statements)


@pytest.mark.parametrize("flag", ["-funsigned-char", "-fsigned-char"])
@pytest.mark.parametrize("compiler", COMPILERS)
def test_bit_fields_are_the_same_bits_for_every_compiler(compiler, flag, tmp_path):
    statements = """
        static m_t_t t;
        m_t_set_a(&t, -3);
        m_t_set_b(&t, 0x155);
        m_t_set_c(&t, 15);
        EXPECT_BYTES(&t, "\\xAD\\xFA");
        EXPECT(sizeof t == 2 && m_t_get_a(&t) == -3 && m_t_get_c(&t) == 15);
        """
    specification = "typedef t @layout(packed) { i8 a : 3; u32 b : 9; char c : 4; }"
    holds(tmp_path, specification, statements, flag, compiler=compiler)


@pytest.mark.parametrize("compiler", COMPILERS)
def test_the_optimiser_sees_stores_through_bases_arms_and_assignment(compiler, tmp_path):
    specification = """
        abstract typedef base { u32 id; }
        typedef t : base { union { f32 real; u32 bits; }; }
        """
    definitions = """
        __attribute__((noinline)) uint32_t upcast(m_t_t* t, m_base_t* base) {
          m_t_set_id(t, 1);
          m_base_set_id(base, 2);
          return m_t_get_id(t);
        }
        __attribute__((noinline)) uint32_t pun(m_t_t* one, m_t_t* other) {
          m_t_set_bits(one, 1);
          m_t_set_real(other, 0.0F);
          return m_t_get_bits(one);
        }
        __attribute__((noinline)) uint32_t assign(m_base_t* base, m_t_t* to, const m_t_t* from) {
          m_base_set_id(base, 1);
          *to = *from;
          return m_base_get_id(base);
        }
        """
    statements = """
        static m_t_t object;
        static const m_t_t other = {.id = 3};
        m_t_t* volatile t = &object;
        EXPECT(upcast(t, m_t_as_base(t)) == 2 && pun(t, t) == 0);
        EXPECT(assign(m_t_as_base(t), t, &other) == 3);
        """
    flags = ("-O3", "-fstrict-aliasing", "-DNDEBUG")
    holds(tmp_path, specification, statements, *flags, compiler=compiler, definitions=definitions)


def test_files_of_one_name_have_guards_of_their_own(tmp_path):
    files = {"a/types.idl": "module a; const N = 1;", "b/types.idl": "module b; const N = 2;"}
    program = '#include "a.h"\n#include "b.h"\nint main(void) { return 10 * a_N + b_N; }\n'
    generated(tmp_path, files).run(program, status=12)


def test_headers_of_separate_runs_go_together(tmp_path):
    Project(tmp_path / "one", {"a.idl": "typedef t { ref<t> next; }"}).generate()
    project = generated(tmp_path, {"b.idl": "typedef t { ref<t> next; u8 more; }"})
    program = """
        #include "one/out/a.h"
        #include "b.h"
        int main(void) { return b_t_size_for() != 2 * a_t_size_for(); }
        """
    project.run(program)


def test_a_cross_build_has_the_targets_sizes(tmp_path):
    specification = "const WORD = sizeof(ptr); typedef t { u8 a; ptr p; usize n; u32 b; }"
    project = generated(tmp_path, {"m.idl": specification}, "--target", "msp430")
    header = (project.out / "m.h").read_text()
    assert "#define m_WORD 2\n" in header and "#define m_t_SIZEOF 10\n" in header
