#include "expect.h"
#include "m.h"

static bool move(void* context, sde_slot slot) {
  sde_slot_set(slot, context);
  return true;
}

int main(void) {
  EXPECT(m_value_get_number(m_value_from_number(m_value_MIN_number)) == m_value_MIN_number);
  EXPECT(m_value_get_number(m_value_from_number(m_value_MAX_number)) == m_value_MAX_number);
  EXPECT(m_value_get_letter(m_value_from_letter(0x10FFFF)) == 0x10FFFF);
  EXPECT(m_value_get_mark(m_value_from_mark(m_special_END)) == m_special_END);
  EXPECT(m_value_is_nil(m_value_from_nil()) && !m_value_is_mark(m_value_from_nil()));
  EXPECT(m_boxed_get_number(m_boxed_from_number(-1)) == -1);
  EXPECT(m_boxed_get_flag(m_boxed_from_flag(true)));

  double odd_nan = 0;
  memset(&odd_nan, 0xFF, sizeof odd_nan);
  EXPECT(m_boxed_is_real(m_boxed_from_real(odd_nan)));

  m_cell_t cell;
  m_cell_t moved;
  m_cell_init_at(&cell, sizeof cell);
  EXPECT(m_value_get_cell(m_cell_get_head(&cell)) == NULL);
  EXPECT(m_boxed_get_real(m_cell_get_tail(&cell)) == 0.0);
  m_cell_set_head(&cell, m_value_from_number(-21));
  m_cell_set_tail(&cell, m_boxed_from_cell(&cell));
  m_cell_visit_refs(&cell, move, &moved, NULL);
  EXPECT(m_value_get_number(m_cell_get_head(&cell)) == -21);
  EXPECT(m_boxed_get_cell(m_cell_get_tail(&cell)) == &moved);

  m_value_t root = m_value_from_cell(&cell);
  m_value_visit_refs(&root, move, &moved, NULL);
  EXPECT(m_value_get_cell(root) == &moved);
}
