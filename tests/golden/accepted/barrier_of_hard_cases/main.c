#include "expect.h"
#include "m.h"

static int stores;
static void* last_old;

void on_store(void* owner, sde_slot slot, void* value) {
  (void)owner;
  (void)value;
  ++stores;
  last_old = sde_slot_get(slot);
}

void trace_cell(m_cell_t* cell, sde_visitor visit, void* context) {
  visit(context, sde_ref_slot(m_cell_u_target(cell)));
}

static bool count(void* slots, sde_slot slot) {
  (void)slot;
  ++*(int*)slots;
  return true;
}

int main(void) {
  m_window_t window;
  m_window_init_at(&window, sizeof window);
  m_window_set_low(&window, -1);
  m_window_set_high(&window, 2);
  int slots = 0;
  m_window_visit_refs(&window, count, &slots, NULL);
  EXPECT(slots == 3 && stores == 0);

  // The second element is not live, so the barrier never hears of what it held.
  m_cells_t cells;
  m_cells_init_at(&cells, sizeof cells);
  m_cells_set_top(&cells, 1);
  m_cells_set_all_u_number(&cells, 1, 7);
  EXPECT(stores == 0);
  m_cells_set_all_u_target(&cells, 1, &window);
  EXPECT(stores == 1 && last_old == NULL);

  // These objects end before their base's padding does.
  m_short_tail_t* to = m_short_tail_new(sde_heap(), 0);
  m_short_tail_t* from = m_short_tail_new(sde_heap(), 0);
  m_short_tail_set_next(from, &window);
  m_linked_copy_to(m_short_tail_as_linked(to), m_short_tail_as_linked(from));
  EXPECT(stores == 3 && m_short_tail_get_next(to) == &window);
  m_short_tail_delete(sde_heap(), to);
  m_short_tail_delete(sde_heap(), from);
}
