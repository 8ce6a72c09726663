"""Each run-time check fires on its misuse alone, and names the member."""

import signal

import pytest
from projects import generated
from sde_testing import run

FILES = {
    "m.idl": """
        typedef grid { u32[2][3] cells; u8 low : 3; i8 signed_low : 3; struct { u8 k; }[2] rows; }
        typedef text { u8 length; char[length] bytes; }
        typedef value { u8 tag; union(tag) { u8 small; u32 large; }; }
        typedef either { u8 kind; union <kind> { u8 small; u32 large; } u; }
        typedef word = union word { i32 number : 10; void nil; };
        """
}

SET_UP = """
    static m_grid_t grids[2];
    static m_value_t value;
    static _Alignas(8) char memory[2][16];
    m_grid_t* grid = grids;
    m_text_t* text = m_text_init_at(memory[0], 16, 4);
    m_either_t* either = m_either_init_at(memory[1], 16, 0);
    """

# With `wrong` 0 each is just right, and with 1 just wrong. Then what the failure must say.
USES = {
    "first_index": ("m_grid_get_cells(grid, 1 + wrong, 0)", "cells", "index"),
    "second_index": ("m_grid_set_cells(grid, 0, 2 + wrong, 1)", "cells", "index"),
    "negative_index": ("m_grid_get_cells(grid, 0, 0 - wrong)", "cells", "index"),
    "past_the_end": ("m_grid_at_cells(grid, 1, 3 + wrong)", "cells", "index"),
    "address": ("m_text_bytes(text, 4 + wrong)", "bytes", "index"),
    "dynamic_index": ("m_text_get_bytes(text, 3 + wrong)", "bytes", "index"),
    "element_member": ("m_grid_get_rows_k(grid, 1 + wrong)", "rows", "index"),
    "tagged_arm": (
        "m_value_select_tag(&value, !wrong), m_value_get_large(&value)",
        "large",
        "arm",
    ),
    "dynamic_arm": (
        "wrong ? m_either_set_u_large(either, 1) : m_either_set_u_small(either, 1)",
        "u.large",
        "arm",
    ),
    "alignment": ("m_grid_get_cells((void*)((char*)grid + wrong), 0, 0)", "cells", "misaligned"),
    "unsigned_bits": ("m_grid_set_low(grid, (uint8_t)(7 + wrong))", "low", "fit"),
    "signed_bits": ("m_grid_set_signed_low(grid, (int8_t)(3 + wrong))", "signed_low", "fit"),
    "negative_bits": ("m_grid_set_signed_low(grid, wrong ? -5 : -4)", "signed_low", "fit"),
    "word_arm": (
        "m_word_get_number(wrong ? m_word_from_nil() : m_word_from_number(1))",
        "number",
        "arm",
    ),
    "word_range": ("m_word_from_number((int32_t)(511 + wrong))", "number", "fit"),
}


def test_each_check_aborts_with_a_message(tmp_path):
    uses = "".join(
        f'if (strcmp(words[1], "{name}") == 0) {{ (void)({use}); }}\n'
        for name, (use, _, _) in USES.items()
    )
    project = generated(tmp_path, FILES)
    project.run(
        f"""
        #include <string.h>
        #include "m.h"
        int main(int count, char** words) {{
          {SET_UP}
          const size_t wrong = count == 3;
          if (count > 1) {{ {uses} }}
        }}
        """
    )
    for name, (_, member, problem) in USES.items():
        assert run(tmp_path / "main", name).stderr == ""
        message = run(tmp_path / "main", name, "wrong", status=-signal.SIGABRT).stderr
        place, _, text = message.partition(": ")
        assert place.startswith("m.") and f".{member}" in place and problem in text, message


COUNTING = """
    static int failures;
    #define SDE_FAIL(message) ((void)(message), ++failures)
    #include "m.h"
    int main(void) {
      static m_grid_t grid;
      m_grid_set_low(&grid, 0xFA);
      const int is_masked = m_grid_get_low(&grid) == 2 && m_grid_get_signed_low(&grid) == 0;
      return is_masked ? failures : 99;
    }
    """


@pytest.mark.parametrize(
    "flags, failures",
    [("", 1), ("-DNDEBUG", 0), ("-DSDE_CHECKS=0", 0), ("-DNDEBUG -DSDE_CHECKS=1", 1)],
)
def test_checks_follow_assert_and_a_setter_masks_either_way(flags, failures, tmp_path):
    assert generated(tmp_path, FILES).run(COUNTING, *flags.split(), status=failures).stderr == ""


def test_a_check_names_a_plain_member_as_the_language_does(tmp_path):
    project = generated(tmp_path, {"m.idl": "typedef t { u32 default; struct { u32 b; } a; }"})
    program = """
        #include <stdio.h>
        #define SDE_FAIL(message) puts(message)
        #include "m.h"
        int main(void) {
          static m_t_t objects[2];
          void* misaligned = (char*)objects + 1;
          (void)m_t_at_default(misaligned);
          (void)m_t_at_a_b(misaligned);
        }
        """
    places = [line.partition(":")[0] for line in project.run(program).stdout.splitlines()]
    assert places == ["m.t.default", "m.t.a.b"]


def test_a_cplusplus_program_can_throw_from_a_check(tmp_path):
    program = """
        #include <stdexcept>
        #define SDE_FAIL(message) throw std::out_of_range(message)
        #include "m.h"
        int main() {
          static m_grid_t grid;
          try {
            m_grid_set_cells(&grid, 2, 0, 1);
          } catch (const std::out_of_range&) {
            return 7;
          }
        }
        """
    generated(tmp_path, FILES).run(program, language="c++", status=7)
