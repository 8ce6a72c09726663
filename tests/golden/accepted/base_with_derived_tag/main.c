#include "expect.h"
#include "m_private.h"

size_t class_of(const m_object_t* object) {
  return m_object_get_class(object) / 100U;
}

int main(void) {
  m_large_t large;
  m_large_init_at(&large, sizeof large);
  m_large_set_class(&large, 123);
  const m_object_t* object = m_large_as_object(&large);
  EXPECT(m_object_sizeof(object) == 10);
  EXPECT(m_large_from_object(object) == &large && m_small_from_object(object) == NULL);
}
