#include "expect.h"
#include "m.h"

static int calls;

void do_f(void) {
  ++calls;
}

// A comment that swallowed its next line would take one of these with it.
int main(void) {
  m_t_t object;
  m_t_init_at(&object, sizeof object);
  m_t_set_a(&object, m_A + m_B);
  m_t_set_b(&object, m_kind_ONE + m_kind_TWO);
  m_f();
  EXPECT(object.a == 3 && m_t_get_b(&object) == 1 && calls == 1);
}
