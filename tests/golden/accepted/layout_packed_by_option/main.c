#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_counter_ALIGNOF == alignof(uint32_t));
  EXPECT(m_node_OFFSETOF_b == 1 && m_node_OFFSETOF_kept == 6 && m_node_OFFSETOF_c == 8);
  EXPECT(m_node_OFFSETOF_next % alignof(void*) == 0 && m_node_ALIGNOF == alignof(void*));
  m_node_t node;
  m_node_set_b(&node, 70000);
  m_node_set_next(&node, &node);
  EXPECT(m_node_get_b(m_node_get_next(&node)) == 70000);
}
