#include "expect.h"
#include "m.h"

m_sort_t run_first(m_first_t value) {
  return m_first_get_fresh(&value);
}

int main(void) {
  m_first_t first;
  m_first_set_fresh(&first, 1);
  m_first_set_left_c(&first, 2);
  m_first_set_a_b_c(&first, 3);
  EXPECT(m_go(first) == m_sort_ONE + 1 && m_first_get_left_c(&first) == 2);
}
