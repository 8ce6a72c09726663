#include "expect.h"
#include "m.h"

static int calls;

static void act(void) {
  ++calls;
}

int main(void) {
  static const void* const table[] = {NULL, &calls};
  m_node_t node;
  m_node_set_next(&node, &node);
  m_node_set_any(&node, &calls);
  m_node_set_name(&node, "first");
  m_node_set_table(&node, table);
  m_node_set_action(&node, act);
  m_node_get_action(m_node_get_next(&node))();
  EXPECT(calls == 1 && m_node_get_any(&node) == &calls);
  EXPECT(strcmp(m_node_get_name(&node), "first") == 0 && m_node_get_table(&node)[1] == &calls);
}
