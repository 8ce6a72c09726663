#include "expect.h"
#include "m.h"

int stores;
static m_cell_t cells[3];

uint16_t to_handle(void* object) {
  return (uint16_t)(object == NULL ? 0 : (m_cell_t*)object - cells);
}

void* from_handle(uint16_t handle) {
  return handle == 0 ? NULL : &cells[handle];
}

int main(void) {
  m_cell_t* cell = &cells[2];
  m_cell_set_head(cell, m_value_from_cell(&cells[1]));
  EXPECT(stores == 1 && m_value_get_cell(m_cell_get_head(cell)) == &cells[1]);
  m_cell_set_head(cell, m_value_from_number(-5));
  EXPECT(stores == 2);
  m_cell_set_head(cell, m_value_from_number(6));
  EXPECT(stores == 2 && m_value_get_number(m_cell_get_head(cell)) == 6);
}
