#include "expect.h"
#include "m.h"

size_t outer(void* context) {
  return *(size_t*)context;
}

int main(void) {
  size_t arm = 300;
  EXPECT(m_t_size_for(0, &arm) == 5 && m_t_size_for(2, &arm) == 0);
  m_t_t* t = m_t_new(sde_heap(), 1, &arm);
  m_t_set_u_nested_pair_a(t, 1);
  m_t_set_u_nested_pair_b(t, UINT32_MAX);
  EXPECT(m_t_get_u_nested_pair_a(t) == 1 && m_t_armof_u(t) == 300);
  m_t_delete(sde_heap(), t);

  // The inner union lies in an arm that is not chosen, so its selector may hold anything.
  arm = 7;
  t = m_t_new(sde_heap(), 9, &arm);
  m_t_set_u_bytes(t, 8, 1);
  EXPECT(m_t_armof_u(t) == 7 && m_t_sizeof(t) == 13);
  m_t_delete(sde_heap(), t);
}
