#include "expect.h"
#include "m.h"

#ifdef m_wire_at_b
#error "a misaligned member must have no typed pointer"
#endif

int main(void) {
  EXPECT(m_by_option_SIZEOF == 12 && m_by_option_OFFSETOF_c == 8);
  EXPECT(m_tight_SIZEOF == 8);
  EXPECT(sizeof(m_wire_t) == 6 && alignof(m_wire_t) == 1 && m_wire_OFFSETOF_b == 1);
  m_wire_t wires[2];
  m_wire_set_b(&wires[1], 0x01020304);
  EXPECT(m_wire_get_b(&wires[1]) == 0x01020304);
}
