#include "expect.h"
#include "m.h"

int main(void) {
  m_all_t all;
  EXPECT(m_all_init_at(&all, sizeof all) == &all);
  EXPECT(sizeof all == m_all_SIZEOF && alignof(m_all_t) == m_all_ALIGNOF);
  m_all_set_a(&all, UINT8_MAX);
  m_all_set_b(&all, UINT16_MAX - 1);
  m_all_set_c(&all, UINT32_MAX - 2);
  m_all_set_d(&all, UINT64_MAX - 3);
  m_all_set_e(&all, INT8_MIN);
  m_all_set_f(&all, INT16_MIN);
  m_all_set_g(&all, INT32_MIN);
  m_all_set_h(&all, INT64_MIN);
  m_all_set_single(&all, 1.5F);
  m_all_set_wide(&all, -2.25);
  m_all_set_flag(&all, true);
  m_all_set_letter(&all, 'x');
  m_all_set_count(&all, SIZE_MAX);
  *m_all_at_step(&all) = -7;
  EXPECT(m_all_get_a(&all) == UINT8_MAX && m_all_get_b(&all) == UINT16_MAX - 1);
  EXPECT(m_all_get_c(&all) == UINT32_MAX - 2 && m_all_get_d(&all) == UINT64_MAX - 3);
  EXPECT(m_all_get_e(&all) == INT8_MIN && m_all_get_f(&all) == INT16_MIN);
  EXPECT(m_all_get_g(&all) == INT32_MIN && m_all_get_h(&all) == INT64_MIN);
  EXPECT(m_all_get_single(&all) == 1.5F && m_all_get_wide(&all) == -2.25);
  EXPECT(m_all_get_flag(&all) && all.letter == 'x');
  EXPECT(m_all_get_count(&all) == SIZE_MAX && m_all_get_step(&all) == -7);
  EXPECT(m_all_letter(&all) == (char*)&all + m_all_OFFSETOF_letter);
  EXPECT(m_all_letter(&all) == &all.letter);

  int32_t plain = 0;
  m_pid_t* pid = &plain;
  m_pid_set(pid, 42);
  EXPECT(plain == 42 && m_pid_get(pid) == 42);
}
