#include "expect.h"
#include "m.h"

size_t size(void* given) {
  return given == NULL ? 2 : 0;
}

size_t context(void* given) {
  return given == NULL ? 3 : 0;
}

size_t memory(void* given) {
  return given == NULL ? 1 : 0;
}

size_t self(const m_rest_t* rest) {
  return m_rest_get_n(rest);
}

uint8_t value(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  return (uint8_t)(a * b + c * d);
}

int main(void) {
  m_asked_t* asked = m_asked_new(sde_heap(), NULL);
  EXPECT(m_asked_lengthof_a(asked) == 2 && m_asked_lengthof_b(asked) == 3);
  EXPECT(m_asked_armof_u(asked) == 1);
  m_asked_delete(sde_heap(), asked);
  m_rest_t* rest = m_rest_new(sde_heap(), 4);
  m_rest_set_n(rest, 4);
  EXPECT(m_rest_sizeof(rest) == 5);
  m_rest_delete(sde_heap(), rest);
  EXPECT(m_twice(1, 2, 3, 4) == 14);
}
