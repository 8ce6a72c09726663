// An optimiser must see that accessors, initialisers and assignment reach the same bytes.
#include "expect.h"
#include "m.h"

typedef struct holder {
  int before;
  m_table_t table;
} holder;

static volatile size_t one = 1;

__attribute__((noinline)) static void select_large(m_table_t* table) {
  m_table_select_k(table, 1);
}

__attribute__((noinline)) static m_table_t with_five_at(size_t index) {
  m_table_t table;
  m_table_init_at(&table, sizeof table);
  m_table_set_a(&table, index, 5);
  return table;
}

__attribute__((noinline)) static uint32_t read_after_copy(holder* to, const holder* from) {
  m_table_set_a(&to->table, one, 1);
  *to = *from;
  return m_table_get_a(&to->table, one);
}

int main(void) {
  holder first = {0, with_five_at(one)};
  EXPECT(first.table.a[1] == 5);
  first.table.a[1] = 6;
  EXPECT(m_table_get_a(&first.table, one) == 6);
  holder second = {0, with_five_at(0)};
  EXPECT(read_after_copy(&second, &first) == 6);

  m_table_t copy = first.table;
  select_large(&copy);
  first.table = copy;
  EXPECT(m_table_get_k(&first.table) == 1);

  m_node_leaf_t leaf;
  m_node_leaf_set_x(&leaf, m_node_leaf + 3);
  EXPECT(m_node_leaf_get_x(&leaf) == 3);
  m_sparse_t sparse;
  EXPECT(m_sparse_x(&sparse, 1) - m_sparse_x(&sparse, 0) == 8);
}
