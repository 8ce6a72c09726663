#include "expect.h"
#include "m.h"

void trace_cell(m_cell_t* cell, sde_visitor visit, void* context) {
  if (m_cell_get_is_link(cell)) {
    visit(context, sde_ref_slot(m_cell_u_link(cell)));
  }
}

static bool remember(void* context, sde_slot slot) {
  *(void**)context = sde_slot_get(slot);
  return true;
}

int main(void) {
  void* seen = NULL;
  m_cell_t cell;
  m_cell_init_at(&cell, sizeof cell);
  m_cell_set_u_number(&cell, 8);
  EXPECT(m_cell_visit_refs(&cell, remember, &seen, NULL) && seen == NULL);
  m_cell_set_u_link(&cell, &cell);
  m_cell_set_is_link(&cell, true);
  EXPECT(m_cell_visit_refs(&cell, remember, &seen, NULL) && seen == &cell);
}
