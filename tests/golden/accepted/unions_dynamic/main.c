#include "expect.h"
#include "m.h"

static int questions;

size_t choose(void* context) {
  ++questions;
  return *(size_t*)context;
}

int main(void) {
  EXPECT(m_vector_size_for(0, 10) - m_vector_size_for(0, 0) == 10);
  EXPECT(m_vector_size_for(1, 10) == 88 && m_vector_size_for(2, 10) == 0);
  m_vector_t* vector = m_vector_new(sde_heap(), 1, 3);
  m_vector_set_items_d(vector, 2, 2.5);
  EXPECT(m_vector_get_items_d(vector, 2) == 2.5 && m_vector_get_kind(vector) == 1);
  m_vector_delete(sde_heap(), vector);

  EXPECT(m_message_size_for(2, 9) == 2 && m_message_size_for(6, 9) == 20);
  EXPECT(m_message_size_for(3, 9) == 0);
  m_message_t* message = m_message_new(sde_heap(), 5, 2);
  m_message_set_body_codes(message, 1, 404);
  EXPECT(m_message_get_body_codes(message, 1) == 404 && m_message_sizeof(message) == 6);
  m_message_delete(sde_heap(), message);

  size_t arm = 1;
  m_asked_t* asked = m_asked_new(sde_heap(), &arm);
  m_asked_set_u_large(asked, 70000);
  EXPECT(m_asked_armof_u(asked) == 1 && m_asked_get_u_large(asked) == 70000);
  m_asked_delete(sde_heap(), asked);
  EXPECT(questions == 1);
  arm = 256;
  EXPECT(m_asked_new(sde_heap(), &arm) == NULL);
}
