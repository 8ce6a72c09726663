#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_leaf_SIZEOF == 8 && m_list_size_for(2) == 7);
  m_leaf_t one;
  m_leaf_t other;
  m_leaf_init_at(&one, sizeof one, 0);
  m_leaf_init_at(&other, sizeof other, 0);
  m_node_set_id(m_leaf_as_node(&one), 7);
  m_named_set_initial(m_leaf_as_named(&one), 'a');
  m_leaf_set_weight(&other, 500);
  EXPECT(m_leaf_get_id(&one) == 7 && m_leaf_get_initial(&one) == 'a');
  m_node_copy_to(m_leaf_as_node(&other), m_leaf_as_node(&one));
  EXPECT(other.id == 7 && other.initial == 0 && other.weight == 500);

  m_list_t* list = m_list_new(sde_heap(), 2);
  m_node_copy_to(m_list_as_node(list), m_leaf_as_node(&one));
  EXPECT(m_list_get_id(list) == 7 && m_list_lengthof_items(list) == 2);
  m_list_delete(sde_heap(), list);
}
