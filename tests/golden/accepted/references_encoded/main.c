#include "expect.h"
#include "m.h"

alignas(2) char heap[64];

static int stores;
static void* last_old;
static void* last_new;

void on_store(void* owner, sde_slot slot, void* value) {
  EXPECT(owner == heap + 2);
  ++stores;
  last_old = sde_slot_get(slot);
  last_new = value;
}

static bool stored(int count, void* old, void* value) {
  const bool is_so = stores == count && last_old == old && last_new == value;
  stores = 0;
  return is_so;
}

int main(void) {
  EXPECT(m_node_SIZEOF == 10);
  m_node_t* node = m_node_init_at(heap + 2, m_node_SIZEOF);
  m_node_t* other = m_node_init_at(heap + 20, m_node_SIZEOF);
  m_node_set_rest_next(node, other);
  EXPECT(stored(1, NULL, other) && m_node_get_rest_next(node) == other);
  uint16_t offset = 0;
  memcpy(&offset, m_node_rest_next(node), sizeof offset);
  EXPECT(offset == 20);

  m_link_t empty;
  m_link_init_at(&empty, sizeof empty);
  m_node_set_rest(node, empty);
  EXPECT(stored(1, other, NULL));

  m_node_set_child(node, other);
  m_node_select_tag(node, 1);
  EXPECT(stored(2, other, NULL));

  m_node_set_stack(node, 0, node);
  m_node_set_stack(node, 1, other);
  m_node_set_top(node, 2);
  EXPECT(stored(2, NULL, other));
  m_node_set_top(node, 1);
  EXPECT(stored(1, other, NULL));
}
