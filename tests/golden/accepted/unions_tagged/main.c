#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_value_SIZEOF == 8);
  m_value_t value;
  memset(&value, 0xFF, sizeof value);
  m_value_set_line(&value, 12);
  m_value_select_type(&value, m_kind_OTHER);
  EXPECT(m_value_get_name_hash(&value) == 0 && m_value_get_name_size(&value) == 0);
  m_value_set_name_hash(&value, 99);
  m_value_select_type(&value, m_kind_BOOL);
  EXPECT(m_value_get_type(&value) == m_kind_BOOL && m_value_get_i(&value) == 0);
  EXPECT(m_value_get_line(&value) == 12);

  m_row_t row;
  m_row_init_at(&row, sizeof row);
  m_row_set_cells_small(&row, 0, 7);
  m_row_select_cells_tag(&row, 1, 1);
  m_row_set_cells_large(&row, 1, 700);
  EXPECT(m_row_get_cells_small(&row, 0) == 7 && m_row_get_cells_large(&row, 1) == 700);

  m_column_t column;
  memset(&column, 0xFF, sizeof column);
  m_column_select_tag(&column, 1);
  EXPECT(m_column_get_cells_large(&column, 0) == 0 && m_column_get_cells_large(&column, 1) == 0);
}
