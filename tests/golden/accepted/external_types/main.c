#include "expect.h"
#include "m.h"

static int next(int number) {
  return number + 1;
}

int main(void) {
  m_timer_t timer;
  m_timer_init_at(&timer, sizeof timer);
  struct platform_lock* lock = m_timer_at_guard(&timer);
  lock->depth = 2;
  m_timer_set_due(&timer, 100);
  m_timer_set_fire(&timer, next);
  EXPECT(m_timer_get_guard(&timer).depth == 2 && m_timer_get_due(&timer) == 100);
  EXPECT(m_timer_get_fire(&timer)(1) == 2);
}
